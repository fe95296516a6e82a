#ifndef DIE_H
#define DIE_H

class Die
{
public:
    // Declare what a die can do.

private:
    // Declare what a die remembers.
};

#endif

#ifndef DICE_H
#define DICE_H

#include <vector>
#include "Die.h"

class Dice
{
public:
    // Declare what a set of dice can do.

private:
    // Declare what it holds.
};

#endif

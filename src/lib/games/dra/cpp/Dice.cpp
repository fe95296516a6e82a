#include <stdexcept>
#include "Dice.h"
using namespace std;

void Dice::add_die(Die die) //@add-die
{
    dice.push_back(die); //@keep-die
} //@add-die-end

void Dice::roll_all()
{
    if (dice.empty()) //@check-empty
        throw logic_error("there are no dice"); //@throw-empty

    for (Die& die : dice) //@each-die
        die.roll(); //@roll-die
}

vector<Die> Dice::get_dice() const
{
    return dice; //@return-dice
}

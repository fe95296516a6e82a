// DrA's dice game. To repeat a game, give it a seed.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <stdexcept>
#include <vector>
#include "Dice.h"
using namespace std;

const int MAX_FAILURES = 3; //@constants

// Prints the two faces and returns their sum.
int show_roll(const Dice& dice)
{
    const vector<Die> both = dice.get_dice(); //@copy-dice
    const int first = both[0].getValue(); //@first-face
    const int second = both[1].getValue(); //@second-face
    const int sum = first + second; //@add-faces
    cout << "Rolled " << first << " + " << second //@print-roll
         << " = " << sum << endl;
    return sum; //@return-sum
} //@show-roll-end

// Rolls until both dice are good, or gives up.
int roll_dice(Dice& dice)
{
    int failures = 0; //@no-failures
    while (true) //@retry-loop
    {
        try
        {
            dice.roll_all(); //@roll-all
            return show_roll(dice); //@show-roll
        }
        catch (const out_of_range& error) //@range-catch
        {
            cout << "Bad roll: " << error.what() << endl; //@range-print
            failures++; //@range-count
            if (failures == MAX_FAILURES) //@range-check
                throw; //@range-rethrow
        }
    }
}

// Plays one game. Returns true if the player wins.
bool play_game()
{
    Dice dice; //@make-dice
    dice.add_die(Die()); //@add-first
    dice.add_die(Die()); //@add-second

    int sum = roll_dice(dice); //@first-roll
    if (sum == 7 || sum == 11) //@firstWin-if
        return true; //@firstWin-return
    if (sum == 2 || sum == 3 || sum == 12) //@firstLose-if
        return false; //@firstLose-return

    const int key = sum; //@set-key
    cout << "Key: " << key << endl; //@print-key
    while (true) //@game-loop
    {
        sum = roll_dice(dice); //@later-roll
        if (sum == 7) //@sevenWins-if
            return true; //@sevenWins-return
        if (sum == key) //@keyLoses-if
            return false; //@keyLoses-return
    }
}

int main(int argc, char* argv[])
{
    unsigned int seed = time(nullptr);
    if (argc > 1)
        seed = strtoul(argv[1], nullptr, 10);
    srand(seed); //@srand

    try //@main-try
    {
        if (play_game()) //@play
            cout << "You win!" << endl; //@print-win
        else
            cout << "You lose." << endl; //@print-lose
    }
    catch (const exception& e) //@main-catch
    {
        cout << "Game abandoned: " << e.what() << endl; //@print-abandoned
        return 1; //@exit-failure
    } //@main-catch-end
    return 0; //@exit-success
}

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <stdexcept>
#include "Dice.h"
using namespace std;

int main()
{
    cout << "Dice game" << endl;

    // Write the game here.

    return 0;
}

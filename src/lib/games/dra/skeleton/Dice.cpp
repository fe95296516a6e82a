#include "Dice.h"
using namespace std;

// Define the member functions of Dice here.

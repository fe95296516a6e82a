#include <cstdlib>
#include "Die.h"
using namespace std;

// Define the member functions of Die here.

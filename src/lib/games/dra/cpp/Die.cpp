#include <cstdlib>
#include <stdexcept>
#include <string>
#include "Die.h"
using namespace std;

Die::Die() //@die-constructor
{
    value = 1; //@die-starts
}

void Die::roll()
{
    const int face = rand() % 6 + 1; //@draw
    if (face < 1 || face > 6) //@check-face
        throw out_of_range("no face " + to_string(face)); //@throw-face
    value = face; //@store-face
}

int Die::getValue() const
{
    return value; //@return-value
}

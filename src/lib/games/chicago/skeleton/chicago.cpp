#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Write one function at a time, from the top, and press Check after each.

int rollDie()
{
    return 0;
}

int playerTurn(int round)
{
    return 0;
}

char playerVSplayer()
{
    return '?';
}

void worldChampionship(int games)
{
}

int main()
{
    printf("Chicago\n");

    // Call the function that you are working on.

    return 0;
}

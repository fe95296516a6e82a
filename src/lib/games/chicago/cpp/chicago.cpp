// Chicago, in C that is also valid C++.
// Give it a seed to repeat a game, and then a number
// of games to play a championship.
#include <stdio.h>
#include <stdlib.h>
#include <time.h> //@includes

// Returns a face from 1 to 6.
int rollDie()
{
    int face = rand() % 6 + 1; //@draw
    return face; //@return-face
}

// Plays one turn, aiming for a sum equal to round.
// Returns the turn's score.
int playerTurn(int round) //@turn-start
{
    int die1 = rollDie(); //@roll-die1
    int die2 = rollDie(); //@roll-die2
    int score = 0; //@no-score
    if (die1 + die2 == round) //@hit-if
        score = round; //@hit-score

    printf("Die 1 Value: %d\n", die1); //@print-die1
    printf("Die 2 Value: %d\n", die2); //@print-die2
    printf("Round Score: %d\n", score); //@print-score
    return score; //@return-score
}

// Plays one game. Returns 'A' if player one wins it,
// or 'B' if player two does. //@result-comment
char playerVSplayer()
{
    int score1 = 0; //@zero-score1
    int score2 = 0; //@zero-score2
    for (int round = 2; round <= 12; round++) //@round-loop
    {
        printf("Round %d:\n", round); //@print-round
        printf("Player One's Turn:\n"); //@print-turn1
        score1 += playerTurn(round); //@turn1
        printf("Player Two's Turn:\n"); //@print-turn2
        score2 += playerTurn(round); //@turn2
    }

    printf("Player 1 score: %d\n", score1); //@print-score1
    printf("Player 2 score: %d\n", score2); //@print-score2
    if (score1 > score2) //@one-if
    {
        printf("Player One Wins!\n"); //@print-A
        return 'A'; //@return-A
    }
    else // A tie comes here too. //@two-else
    {
        printf("Player Two Wins!\n"); //@print-B
        return 'B'; //@return-B
    }
}

// Plays that many games and prints each player's wins.
void worldChampionship(int games) //@championship-start
{
    int wins1 = 0; //@zero-wins1
    int wins2 = 0; //@zero-wins2
    for (int game = 1; game <= games; game++) //@game-loop
    {
        char winner = playerVSplayer(); //@next-game
        if (winner == 'A') //@won-A-if
            wins1++; //@count-A
        else if (winner == 'B') //@won-B-if
            wins2++; //@count-B
    }

    printf("Player 1 Total Wins: %d\n", wins1); //@print-wins1
    printf("Player 2 Total Wins: %d\n", wins2); //@print-wins2
}

int main(int argc, char* argv[])
{
    setbuf(stdout, NULL); // Show each line at once.

    unsigned int seed = time(0);
    if (argc > 1)
        seed = strtoul(argv[1], NULL, 10);
    srand(seed); //@srand

    if (argc > 2) //@championship-if
        worldChampionship(atoi(argv[2])); //@championship
    else
        playerVSplayer(); //@one-game
    return 0; //@exit-success
}

/** Words by class. A word may be in several, and an underscore joins a phrase of two. */
export type Vocabulary = Readonly<Record<string, string>>;

/** What every game's output may say. A game adds its own classes, and more words to these. */
export const COMMON_WORDS: Vocabulary = {
  die: 'die dice dices dies face faces cube cubes bones spots pips pair die_a die_b d_1 d_2 dice_a dice_b first_dice second_dice 🎲',
  oneDie: 'die d_1 d_2 face die_a die_b first_dice second_dice',
  rolled: `rolled threw thrown throwed tossed got shot shows show showing showed shown landed lands land
    came came_up come_up comes_up comes says say start_with rerolled`,
  roll: 'roll rolls rolling throw throws throwing toss tosses get gets shoots come_out comeout role reroll',
  sum: `sum sums summing total totals totaling totaled equals equal together makes making combined add adds
    added addition worth altogether in_all`,
  value: 'it_a that_a value values result results number numbers outcome',
  money: `$ € £ bet bets betting wager wagers wagered wagering stake balance bankroll chip chips dollar
    dollars money cash credit credits coin coins token tokens funds purse wallet payout pays paid odds
    amount account winnings bucks gold profit earnings`,
  count: `games rounds turns times tries attempts count counter losses average avg mean percent percentage %
    rate probability frequency streak record played lives remaining number_of amount_of total_rolls
    total_throws all_rolls on_roll out_of summary last_roll final_roll seed size sides sided code version seconds longest shortest highest high_score lowest most
    max min maximum minimum statistics stats history rand lab section assignment course`,
  unit: 'rolls throws tosses faces dice players more wins losses',
  label: 'die dice roll throw toss game round turn try attempt player phase step level trial test number no',
  ask: 'enter input type choose choice select selection option pick guess how_much how_many place',
  pause: 'press hit_enter any_key enter_key return_key',
  option: 'yes no quit exit stop',
  hedge: `if must need needs needed will would should could can may until till unless otherwise or either
    whether when whenever want trying try_to try_for hope cannot to_win to_lose to_roll to_get to_match
    to_hit to_make have_to rules rule example anything only lets let yet chance chances between each every almost nearly through`,
  suppose: 'if example rule rules',
  win: 'win wins won wone winner winned victory victorious you_beat youwin triumph prevails',
  lose: 'lose loses lost loser loss losed defeat defeated busted crapped youlose',
  cheer: 'congratulations congrats congradulations jackpot hooray yay winning success well_done natural',
  pity: `unlucky sorry bust craps too_bad better_luck bad_luck tough_luck seven_out sevened unfortunately losing
    failed failure crap_out`,
  not: 'not no didnt dont doesnt havent hasnt wont isnt neither nor never nobody nothing',
  false: 'false',
  self: 'you ya your youre youve u player user shooter',
  close: `game_over goodbye bye thanks thank process exit
    exited quit end welcome`,
  goOn: 'again continue continues continuing keep next reroll still rolling',
  glue: 'a the and is was are were of for to it with your now has have been be so that this on at in as next_time',
};

#pragma once

#include "coach/gomoku/wordings.h"

#include <array>

namespace banmen::gomoku {

// clang-format off
inline constexpr auto ideas = std::to_array<Idea>({
    {.id = "missed_five",
     .name = BANMEN_PHRASE("Ideas", "Missed five"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Before anything else, look along each of your lines for a fifth stone. A line with a"
         " gap in it is easy to overlook."),
     .example = "h8 g8 i8 h9 j8 i9 k8 j9 k9",
     .wordings = wording::missedFive},
    {.id = "ignored_four",
     .name = BANMEN_PHRASE("Ideas", "Unblocked four"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Four stones of five, with or without a gap, win on the next move. Unless you can "
         "make five yourself, block at once."),
     .example = "h8 h12 g8 j12 h7 i12 g12 k12 g9",
     .exampleRule = Rule::Renju,
     .wordings = wording::ignoredFour},
    {.id = "ignored_three",
     .name = BANMEN_PHRASE("Ideas", "Unblocked three"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A three with room at both ends becomes an open four, which cannot be stopped. Block "
         "it, or answer with fours of your own. Threes with a gap count too."),
     .example = "h8 g7 i7 i5 g9 h10",
     .wordings = wording::ignoredThree},
    {.id = "wrong_block",
     .name = BANMEN_PHRASE("Ideas", "Wrong block"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A three can be stopped in two or three places. Choose the side where your opponent "
         "has more stones to go on with, or where your own stone builds something."),
     .example = "h8 d8 h10 h9 g11 j8 g7 g9 f6 i9 f9",
     .exampleRule = Rule::Renju,
     .wordings = wording::wrongBlock},
    {.id = "missed_attack",
     .name = BANMEN_PHRASE("Ideas", "Missed attack"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Fours and open threes must be answered, so you can play one after another until a "
         "single stone makes two threats. Look for that point first, then for the way to it."),
     .example = "h8 d8 i9 d10 i8 f10 i10 i7 g8 j8 j9",
     .exampleRule = Rule::Renju,
     .wordings = wording::missedAttack},
    {.id = "ignored_threat",
     .name = BANMEN_PHRASE("Ideas", "Hidden threat"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A quiet stone can prepare a four-three, or a win by one four after another. After "
         "each of your opponent's moves, ask what would follow if you passed."),
     .example = "h8 i7 j8 h7 k7 i9 i8 g8 j6 f9",
     .exampleRule = Rule::Renju,
     .wordings = wording::ignoredThreat},
    {.id = "forbidden_trap",
     .name = BANMEN_PHRASE("Ideas", "Forbidden-point trap"),
     .lesson = BANMEN_PHRASE("Ideas",
         "In Renju, White can win with a four whose only block is a forbidden point. As Black,"
         " watch White's lines that run through your own double threes and fours."),
     .example = "h8 i7 h7 f8 h9 h10 h11 g5 g8",
     .exampleRule = Rule::Renju,
     .wordings = wording::forbiddenTrap},
    {.id = "four_three",
     .name = BANMEN_PHRASE("Ideas", "Four-three"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A stone that makes a four and an open three wins: the four must be blocked, and the "
         "three then becomes an open four. Guard the points where two of your opponent's lines"
         " cross."),
     .example = "h8 d8 h10 h9 g11 j8 g7 g9 f6 i9 f9 f7 e8 g8 i10 d7 e6 d6 d9 d4 d5 k9 j9 l10 m11 "
                "k8",
     .exampleRule = Rule::Renju,
     .wordings = wording::fourThree},
    {.id = "double_three",
     .name = BANMEN_PHRASE("Ideas", "Double three"),
     .lesson = BANMEN_PHRASE("Ideas",
         "One stone can block only one of two open threes. Where two of your opponent's open "
         "twos cross, take the point or block one of them in time."),
     .example = "h8 i9 h6 i7 h10 i6 i5 h7 g8 k7 l7 k9 l9",
     .exampleRule = Rule::Renju,
     .wordings = wording::doubleThree},
    {.id = "wasted_four",
     .name = BANMEN_PHRASE("Ideas", "Wasted four"),
     .lesson = BANMEN_PHRASE("Ideas",
         "A four forces an answer only once, and gives your opponent a free stone. Keep it "
         "until it is part of a win or a defence."),
     .example = "h8 h12 g8 i8 g9 f10 h9 h10 g7 g10 g6 g5 i10 f7 j9 f9 j11 k12 k9 i9 f8 j8 d8",
     .wordings = wording::wastedFour},
    {.id = "premature_three",
     .name = BANMEN_PHRASE("Ideas", "Premature three"),
     .lesson = BANMEN_PHRASE("Ideas",
         "An open three forces a block, and that stone works for your opponent from then on. "
         "Before you make one, see where the block will land and what you play next."),
     .example = "h8 i9 g8 h10 i8",
     .wordings = wording::prematureThree},
    {.id = "open_two",
     .name = BANMEN_PHRASE("Ideas", "Open two"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Open twos are what threes are made of. Block your opponent's before they meet, and "
         "look for stones that make two of your own at once."),
     .example = "h8 g7 i7 g8",
     .wordings = wording::openTwo},
    {.id = "key_point",
     .name = BANMEN_PHRASE("Ideas", "Key point"),
     .lesson = BANMEN_PHRASE("Ideas",
         "The best points work on several lines at once: they build two of yours, or build one "
         "and block one of your opponent's. Find where lines cross, and get there first."),
     .example = "h8 g7 h6 g8 g6 j6 h5 h7 f6",
     .exampleRule = Rule::Renju,
     .wordings = wording::keyPoint},
    {.id = "needless_defence",
     .name = BANMEN_PHRASE("Ideas", "Initiative"),
     .lesson = BANMEN_PHRASE("Ideas",
         "While you make threats, your opponent has no time for any. Do not spend a move on "
         "defence when nothing is threatened and you can attack."),
     .example = "h8 i7 i9 j9 h6 h7 g6",
     .wordings = wording::needlessDefence},
    {.id = "lost_initiative",
     .name = BANMEN_PHRASE("Ideas", "Lost initiative"),
     .lesson = BANMEN_PHRASE("Ideas",
         "The side that makes one threat after another decides where the stones go. Before you "
         "move, ask who will have threats to make afterwards."),
     .example = "h8 f9 f7 g9 g7 h7 e8 g8 i6 e10 d11 d9 e9 g11",
     .exampleRule = Rule::Renju,
     .wordings = wording::lostInitiative},
    {.id = "too_far",
     .name = BANMEN_PHRASE("Ideas", "Too far away"),
     .lesson = BANMEN_PHRASE("Ideas",
         "Stones are strong together. One that neither builds an open line of yours nor blocks"
         " one of your opponent's is nearly a pass."),
     .example = "h8 l8",
     .wordings = wording::tooFar},
    {.id = "foul",
     .name = BANMEN_PHRASE("Ideas", "Forbidden move"),
     .lesson = BANMEN_PHRASE("Ideas",
         "In Renju, Black loses by making two open threes, two fours, or six in a row. Only a "
         "five comes before that rule."),
     .example = "f8 f9 g8 g10 h9 e9 h10 j11 h8",
     .exampleRule = Rule::Renju,
     .wordings = wording::foul},
    {.id = "missed_win",
     .name = BANMEN_PHRASE("Ideas", "Missed win"),
     .isOutcome = true,
     .lesson = BANMEN_PHRASE("Ideas",
         "A win could be forced from here, whatever the defence. When the end is near, take "
         "the time to read it out."),
     .example = "h8 h7 i8 i10 h9 i9 j8 k8 i6",
     .wordings = wording::missedWin},
    {.id = "forced_loss",
     .name = BANMEN_PHRASE("Ideas", "Forced loss"),
     .isOutcome = true,
     .lesson = BANMEN_PHRASE("Ideas",
         "From here the opponent can win whatever you do. Step through the punishment to see "
         "how the threats follow each other."),
     .example = "h8 h7 i9 k7",
     .wordings = wording::forcedLoss},
});
// clang-format on

inline constexpr Vocabulary vocabulary{sentence::graveFaults, sentence::graveMerits, sentence::made,
                                       sentence::blocked};

[[nodiscard]] inline Reason because(WordingName<ideas> name, std::vector<Square> marks = {},
                                    std::vector<Square> betterMarks = {})
{
    return {name.idea, name.wording, std::move(marks), std::move(betterMarks)};
}

} // namespace banmen::gomoku

#pragma once

#include "play/board_snapshot.h"
#include "ui/board/board_geometry.h"
#include "ui/study/lesson.h"

#include <QColor>

class QPainter;

namespace banmen {

/// One picture of the rules card, with its sentence.
struct RuleStep {
    BoardSnapshot picture;
    QString caption;
};

enum class Finish : std::uint8_t {
    Smooth, ///< Enough for a small picture.
    Textured,
    Stark, ///< Flat, with heavy lines, for high contrast.
};

/// How one game looks and introduces itself. It has no state.
class GameLook {
public:
    virtual ~GameLook() = default;

    /// The empty board.
    virtual void paintSurface(QPainter& painter, BoardGeometry geometry, Finish finish) const = 0;
    /// A stone of stoneRadius() about the origin, without its shadow.
    virtual void paintStone(QPainter& painter, Color color) const = 0;
    [[nodiscard]] virtual qreal stoneRadius() const = 0;
    [[nodiscard]] virtual QColor coordinateColor() const = 0;

    /// A few moves that make a good picture for the start page.
    [[nodiscard]] virtual std::string_view showcaseMoves() const = 0;
    [[nodiscard]] virtual QString tagline() const = 0;
    [[nodiscard]] virtual QString entryExample() const = 0;
    [[nodiscard]] virtual std::array<RuleStep, 3> ruleSteps() const = 0;
    [[nodiscard]] virtual QString ruleFootnote() const = 0;
    [[nodiscard]] virtual std::vector<Lesson> lessons() const = 0;
    /// The words for showing Handbook::landmarks().
    [[nodiscard]] virtual QString landmarksOption() const = 0;
};

[[nodiscard]] const GameLook& lookOf(GameKind game);

/// The moves must be legal.
[[nodiscard]] Game gameAfter(const Variant& variant, std::string_view moves);
/// A picture of that game.
[[nodiscard]] BoardSnapshot illustrate(const Variant& variant, std::string_view moves);

} // namespace banmen

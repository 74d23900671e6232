#pragma once

#include "controller/board_snapshot.h"
#include "ui/board_geometry.h"

#include <QColor>

class QPainter;

namespace banmen {

/// One picture of the rules card, with its sentence.
struct RuleStep {
    BoardSnapshot picture;
    QString caption;
};

/// How one game looks and introduces itself. It has no state.
class GameLook {
public:
    virtual ~GameLook() = default;

    /// The empty board. A small picture can do without the texture.
    virtual void paintSurface(QPainter& painter, BoardGeometry geometry, bool textured) const = 0;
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
};

[[nodiscard]] const GameLook& lookOf(GameKind game);

/// A picture of the position after `moves`, which must be legal.
[[nodiscard]] BoardSnapshot illustrate(const Variant& variant, std::string_view moves);

} // namespace banmen

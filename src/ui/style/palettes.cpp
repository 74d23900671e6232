#include "ui/style/palettes.h"

namespace banmen {
namespace {

struct Colors {
    QRgb paper;
    QRgb card;
    QRgb stripe;
    QRgb hairline; ///< And the ground under the pointer.
    QRgb edge;     ///< Of controls.
    QRgb ink;
    QRgb quietInk;
    QRgb faintInk; ///< Placeholders, and moves that were taken back.
    QRgb disabledInk;
    QRgb accent;
    QRgb inkOnAccent;
    QRgb strongAccent;
    QRgb notice;
};

constexpr Colors light{.paper = 0xf3efe6,
                       .card = 0xfffdf9,
                       .stripe = 0xf8f5ed,
                       .hairline = 0xe5dfd1,
                       .edge = 0xcfc8b7,
                       .ink = 0x222d27,
                       .quietInk = 0x626b64,
                       .faintInk = 0x6f766f,
                       .disabledInk = 0xa9aca2,
                       .accent = 0x1e7a52,
                       .inkOnAccent = 0xffffff,
                       .strongAccent = 0x145c3c,
                       .notice = 0xa04a12};

constexpr Colors dark{.paper = 0x222826,
                      .card = 0x313936,
                      .stripe = 0x37403c,
                      .hairline = 0x424c47,
                      .edge = 0x5d6963,
                      .ink = 0xecefe9,
                      .quietInk = 0xb4beb7,
                      .faintInk = 0x9aa59e,
                      .disabledInk = 0x717b75,
                      .accent = 0x57c493,
                      .inkOnAccent = 0x0b1f15,
                      .strongAccent = 0x86dcb4,
                      .notice = 0xf5b877};

constexpr Colors highContrast{.paper = 0x000000,
                              .card = 0x000000,
                              .stripe = 0x1c1c1c,
                              .hairline = 0x595959,
                              .edge = 0xffffff,
                              .ink = 0xffffff,
                              .quietInk = 0xffffff,
                              .faintInk = 0xb8b8b8,
                              .disabledInk = 0x8c8c8c,
                              .accent = 0xffe100,
                              .inkOnAccent = 0x000000,
                              .strongAccent = 0xfff28a,
                              .notice = 0x6ff0ff};

} // namespace

QPalette paletteOf(Theme theme)
{
    const Colors colors = std::array{light, dark, highContrast}.at(static_cast<std::size_t>(theme));
    QPalette palette(QColor(colors.card), QColor(colors.paper));
    for (const auto& [role, color] : {std::pair(QPalette::Base, colors.card),
                                      {QPalette::AlternateBase, colors.stripe},
                                      {QPalette::Midlight, colors.hairline},
                                      {QPalette::Mid, colors.edge},
                                      {QPalette::Dark, colors.quietInk},
                                      {QPalette::PlaceholderText, colors.faintInk},
                                      {QPalette::Highlight, colors.accent},
                                      {QPalette::HighlightedText, colors.inkOnAccent},
                                      {QPalette::Link, colors.strongAccent},
                                      {QPalette::LinkVisited, colors.notice}})
        palette.setColor(role, QColor(color));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, QColor(colors.ink));
        palette.setColor(QPalette::Disabled, role, QColor(colors.disabledInk));
    }
    return palette;
}

} // namespace banmen

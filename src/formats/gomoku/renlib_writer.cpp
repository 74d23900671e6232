#include "formats/gomoku/renlib.h"
#include "formats/gomoku/renlib_layout.h"
#include "formats/io/text.h"
#include "formats/io/text_encoding.h"
#include "formats/record/labels.h"

#include <algorithm>

namespace banmen::gomoku {

namespace {

using namespace renlib;

unsigned flagIf(bool holds, Flag flag)
{
    return holds ? static_cast<unsigned>(flag) : 0;
}

class RenLibWriter {
public:
    RenLibWriter(const Game& game, QByteArray encoding)
        : m_game(game), m_tree(game.tree()), m_encoding(std::move(encoding))
    {
    }

    std::string write()
    {
        writeTree(NodeId::Root, {}, false);
        return std::move(m_out);
    }

private:
    void writeString(const std::string& utf8)
    {
        const std::string string = std::ranges::all_of(utf8, text::isAscii)
                                       ? utf8
                                       : fromUtf8(utf8, m_encoding).value_or(utf8);
        m_out += string;
        m_out.append(2 - string.size() % 2, '\0');
    }

    void writeEntry(Move move, unsigned flags, std::string_view comment, std::string_view label)
    {
        flags |= flagIf(!comment.empty(), HasComment) | flagIf(!label.empty(), Extended);
        m_out += {static_cast<char>(placeOf(move)), static_cast<char>(flags)};
        if (!label.empty())
            m_out += {'\0', static_cast<char>(HasLabel >> 8)};
        if (!comment.empty()) {
            const std::string plain = text::withoutControls(comment);
            std::string_view rest = plain;
            std::string lines(text::takeLine(rest));
            for (std::string gap{headlineEnd}; !rest.empty(); gap = "\r\n")
                lines.append(gap).append(text::takeLine(rest));
            writeString(lines);
        }
        if (!label.empty())
            writeString(text::withoutControls(label));
    }

    /// A label goes with the move that is played on its point, or else is a node of its own.
    void writeTree(NodeId node, std::string_view label, bool siblingFollows)
    {
        std::vector<PointLabel> labels = labelsOf(m_game, node);
        std::erase_if(labels, [](const PointLabel& each) { return each.text.empty(); });
        const Notes& notes = m_tree.notes(node);
        const unsigned flags = flagIf(siblingFollows, SiblingFollows)
                               | flagIf(!m_tree.firstChild(node) && labels.empty(), Childless)
                               | flagIf(isMarked(notes), Marked);
        writeEntry(m_tree.move(node), flags, notes.comment, label);

        for (auto child = m_tree.firstChild(node); child; child = m_tree.nextSibling(*child)) {
            std::string text;
            const auto own =
                std::ranges::find(labels, m_tree.move(*child).square(), &PointLabel::square);
            if (own != labels.end()) {
                text = own->text;
                labels.erase(own);
            }
            writeTree(*child, text, m_tree.nextSibling(*child) || !labels.empty());
        }
        for (const PointLabel& each : labels)
            writeEntry(each.square,
                       NoMove | Childless | flagIf(&each != &labels.back(), SiblingFollows), {},
                       each.text);
    }

    const Game& m_game;
    const MoveTree& m_tree;
    QByteArray m_encoding;
    std::string m_out{header};
};

} // namespace

bool fitsRenLib(const Game& game)
{
    return game.variant().game == GameKind::Gomoku && game.variant().size == size
           && game.start().isUsualStart();
}

QByteArray renLibEncoding(const Game& game, const QByteArray& usualEncoding)
{
    const auto isForeign = [](const std::string& words) {
        return !std::ranges::all_of(words, text::isAscii);
    };
    std::string words;
    for (const NodeId node : game.tree().nodesWith([&](const Notes& notes) {
             return isForeign(notes.comment) || isForeign(notes.foreign);
         })) {
        words += text::withoutControls(game.tree().notes(node).comment);
        for (const PointLabel& label : labelsOf(game, node))
            words += label.text;
    }
    if (!isForeign(words))
        return {};
    const QByteArray wanted = game.info().encoding.empty()
                                  ? usualEncoding
                                  : QByteArray::fromStdString(game.info().encoding);
    // A zero byte would end a text.
    const auto bytes = isKnownEncoding(wanted) ? fromUtf8(words + ' ', wanted) : std::nullopt;
    return bytes && bytes->find('\0') == std::string::npos && *bytes != words + ' ' ? wanted
                                                                                    : "UTF-8";
}

std::string renLibFile(const Game& game, const QByteArray& usualEncoding)
{
    return RenLibWriter(game, renLibEncoding(game, usualEncoding)).write();
}

} // namespace banmen::gomoku

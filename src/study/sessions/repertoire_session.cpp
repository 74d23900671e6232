#include "study/sessions/repertoire_session.h"

#include "text/opening_names.h"

#include <QRandomGenerator>

#include <algorithm>

namespace banmen {

RepertoireSession::RepertoireSession(Drill& drill, School& school, const DrillRequest& request)
    : DrillSession(drill), m_lines(linesOf(school.record(), request.game, school.today()))
{
    const GameKind game = request.game;
    connect(&drill, &Drill::attempted, this, [this, &school, game](int index, bool isSolved) {
        m_isRemembered = isSolved && !this->drill().wasHelped();
        m_remembered += m_isRemembered ? 1 : 0;
        school.noteRecall(m_lines[index], m_isRemembered);
        school.noteDeed(game, Deed::Kind::Repertoire);
    });
    if (m_lines.empty())
        m_lines = linesOf(school.record(), game);
    QRandomGenerator& random = *QRandomGenerator::global();
    std::ranges::shuffle(m_lines, random);
    if (request.size > 0 && request.size < std::ssize(m_lines))
        m_lines.erase(m_lines.begin() + request.size, m_lines.end());

    ByColor<std::shared_ptr<const Repertoire>> repertoires;
    for (const Color color : bothColors)
        repertoires[color] = std::make_shared<Repertoire>(repertoireOf(school.record(), color));
    std::vector<Task> tasks;
    tasks.reserve(m_lines.size());
    for (const StoredLine& stored : m_lines)
        tasks.push_back(taskOf(stored.line, repertoires[stored.line.color], random.generate()));
    drill.start(std::move(tasks));
}

QString RepertoireSession::status() const
{
    return isDone() ? QString() : openingName(m_lines[drill().index()].line.game);
}

QString RepertoireSession::afterword() const
{
    return m_isRemembered ? tr("You know this line.")
                          : tr("That is the whole line. It stays due until you play it without a "
                               "slip or a hint.");
}

QString RepertoireSession::summary() const
{
    return tr("Lines remembered: %1 of %2").arg(m_remembered).arg(m_lines.size());
}

} // namespace banmen

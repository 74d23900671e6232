#include "cli/console.h"

#include <QJsonDocument>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

#include <iostream>
#include <string>

namespace banmen::cli {
namespace {

constexpr const char* wipeLine = "\r\x1b[K";

/// Names and comments come from files, and must not be able to steer the terminal.
std::string printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n')
            character = u' ';
    }
    return text.toStdString();
}

} // namespace

void write(QByteArrayView bytes)
{
    std::cout.write(bytes.data(), bytes.size()).flush();
}

void printLine(const QString& line)
{
    write(printable(line) + '\n');
}

void printJson(const QJsonObject& object)
{
    write(QJsonDocument(object).toJson(QJsonDocument::Compact).append('\n'));
}

void printError(const QString& message)
{
    std::cerr << "banmen-cli: " + printable(message) + '\n';
}

bool outputIsWhole()
{
    return std::cout.good();
}

std::optional<QString> readLine()
{
    std::string line;
    if (!std::getline(std::cin, line))
        return std::nullopt;
    return QString::fromStdString(line);
}

ProgressLine::~ProgressLine()
{
    if (m_shown)
        std::cerr << wipeLine;
}

void ProgressLine::show(const QString& text)
{
    if (isatty(fileno(stderr)) == 0)
        return;
    std::cerr << wipeLine + printable(text);
    m_shown = true;
}

} // namespace banmen::cli

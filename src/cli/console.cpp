#include "cli/console.h"

#include "formats/io/text.h"
#include "stdio/streams.h"

#include <QJsonDocument>

#include <cstdlib>
#include <exception>
#include <string>
#include <system_error>

namespace banmen::cli {
namespace {

using stdio::Stream;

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
    stdio::write(Stream::Output, {bytes.begin(), bytes.end()});
}

void writeText(std::string_view text)
{
    write(text::withoutControls(text));
}

void printLine(const QString& line)
{
    write(printable(line) + '\n');
}

void printJson(const QJsonObject& object)
{
    // Qt escapes only the control characters below the space.
    QString json = QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
    for (qsizetype at = json.size() - 1; at >= 0; --at) {
        if (json[at].category() == QChar::Other_Control)
            json.replace(at, 1, QString::asprintf("\\u%04x", json[at].unicode()));
    }
    write(json.toUtf8().append('\n'));
}

void printError(const QString& message)
{
    stdio::write(Stream::Errors, "banmen-cli: " + printable(message) + '\n');
}

void reportExhaustion()
{
    // By then there may be no room to make the message.
    static const std::string message =
        "banmen-cli: " + Cli::tr("There is not enough memory. Try fewer threads.").toStdString()
        + '\n';
    std::set_terminate([] {
        try {
            if (const auto thrown = std::current_exception())
                std::rethrow_exception(thrown);
        } catch (const std::bad_alloc&) {
            stdio::write(Stream::Errors, message);
            std::_Exit(static_cast<int>(ExitStatus::BadInput));
        } catch (const std::exception& error) {
            for (const char* part : {"banmen-cli: ", error.what(), "\n"})
                stdio::write(Stream::Errors, part);
            if (dynamic_cast<const std::system_error*>(&error) != nullptr)
                std::_Exit(static_cast<int>(ExitStatus::BadInput));
        }
        std::abort();
    });
}

std::optional<QString> readLine()
{
    const auto line = stdio::readLine();
    return line ? std::optional(QString::fromStdString(*line)) : std::nullopt;
}

ProgressLine::~ProgressLine()
{
    if (m_shown)
        stdio::write(Stream::Errors, wipeLine);
}

void ProgressLine::show(const QString& text)
{
    if (!stdio::isTerminal(Stream::Errors))
        return;
    stdio::write(Stream::Errors, wipeLine + printable(text));
    m_shown = true;
}

} // namespace banmen::cli

#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <cstdint>
#include <optional>

namespace banmen::cli {

/// The translation context of the command line.
class Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

enum class ExitStatus : std::uint8_t { Done = 0, BadInput = 1, WrongUsage = 2 };

// All text is UTF-8, whatever the locale.

/// Not for what comes from a file, which must not be able to steer the terminal.
void write(QByteArrayView bytes);
/// A record, with spaces for its control characters.
void writeText(std::string_view text);
void printLine(const QString& line = {});
void printJson(const QJsonObject& object);
void printError(const QString& message);

/// Makes a lack of memory or of threads, on any thread, end the program with a plain message.
void reportExhaustion();

/// Nothing at the end of the input.
[[nodiscard]] std::optional<QString> readLine();

/// A line on standard error that is rewritten as work goes on, and wiped afterwards. It shows only
/// on a terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(const QString& text);

private:
    bool m_shown = false;
};

} // namespace banmen::cli

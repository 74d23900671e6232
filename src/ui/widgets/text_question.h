#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace banmen {

/// Asks for one line of text, and calls `answer` unless it is cancelled. OK waits for some text.
void askForText(QWidget* parent, const QString& title, const QString& label, const QString& start,
                int longest, const std::function<void(const QString&)>& answer);

} // namespace banmen

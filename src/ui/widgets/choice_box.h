#pragma once

#include <QComboBox>

#include <utility>
#include <vector>

// A combo box as a choice among values of an enum or an integer type.

namespace banmen {

template <typename Value>
using Choices = std::vector<std::pair<Value, QString>>;

template <typename Value>
void fillChoices(QComboBox* box, Value current, const Choices<Value>& choices)
{
    box->clear();
    for (const auto& [value, text] : choices)
        box->addItem(text, static_cast<int>(value));
    box->setCurrentIndex(box->findData(static_cast<int>(current)));
}

/// Zero while the box is empty.
template <typename Value>
[[nodiscard]] Value chosen(const QComboBox* box)
{
    return static_cast<Value>(box->currentData().toInt());
}

} // namespace banmen

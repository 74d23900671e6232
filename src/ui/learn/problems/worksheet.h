#pragma once

#include "coach/problem.h"

#include <QCoreApplication>
#include <QPageSize>

#include <stop_token>

namespace banmen {

/// Problems and score sheets for paper, as PDF in black and white. Any thread may make them.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    struct Options {
        QString title = {};
        int perPage = 6; ///< 4, 6 or 9.
        QPageSize::PageSizeId paper = QPageSize::A4;
        /// They follow on pages of their own.
        bool hasAnswers = true;
        int firstNumber = 1;
    };

    /// The engine supplies the answers that are missing. `progress` has the problems that are done.
    [[nodiscard]] static QByteArray pdf(const std::vector<Problem>& problems,
                                        const Options& options, const std::stop_token& stop = {},
                                        const std::function<void(int)>& progress = {});
    /// A board to write the numbers of the moves on, under lines for the names and the result.
    [[nodiscard]] static QByteArray scoreSheet(const Variant& variant, QPageSize::PageSizeId paper);
};

} // namespace banmen

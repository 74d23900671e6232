#pragma once

#include "engine/engine.h"

#include <QtGlobal>

#include <cstdint>

namespace banmen {

using WindowsTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

/// Adds up the CPU time that is booked during some stretches of the program.
class CpuMeter {
public:
    /// A child's time is booked all at once, when it has ended and is waited for. Windows
    /// does not book it to the parent.
    enum class Of : std::uint8_t { ThisProcess, Children };

    /// Measures for as long as it lives.
    class Span {
    public:
        explicit Span(CpuMeter& meter) : m_meter(meter), m_start(meter.now()) {}
        ~Span();
        Q_DISABLE_COPY_MOVE(Span)

    private:
        CpuMeter& m_meter;
        std::optional<Seconds> m_start;
    };

    explicit CpuMeter(Of whom) : m_whom(whom) {}

    /// Nothing on a system that does not tell.
    [[nodiscard]] std::optional<Seconds> total() const
    {
        return now() ? std::optional(m_total) : std::nullopt;
    }

private:
    [[nodiscard]] std::optional<Seconds> now() const;

    Of m_whom;
    Seconds m_total = {};
};

} // namespace banmen

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The standard streams. Files and pipes carry bytes unchanged, and text is UTF-8 whatever the
/// locale or the console's code page.
namespace banmen::stdio {

enum class Stream : std::uint8_t { Input, Output, Errors };

/// Call it before any stream is used.
void prepareStreams();
/// For a program with a window, which Windows does not connect to the console that started it.
void joinParentConsole();

[[nodiscard]] bool isTerminal(Stream stream);
/// At once, without a buffer.
void write(Stream stream, std::string_view bytes);
/// False if anything could not be written, as to a full disk.
[[nodiscard]] bool outputIsWhole();
/// Nothing at the end of the input. It may be called while another thread writes.
[[nodiscard]] std::optional<std::string> readLine();

} // namespace banmen::stdio

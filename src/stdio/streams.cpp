#include "stdio/streams.h"

#include <array>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace banmen::stdio {

#ifdef _WIN32
namespace {

HANDLE handleOf(Stream stream)
{
    constexpr std::array numbers{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(numbers[static_cast<std::size_t>(stream)]);
}

void writeToConsole(Stream stream, std::string_view text)
{
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), 0);
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    DWORD written = 0;
    WriteConsoleW(handleOf(stream), wide.data(), length, &written, nullptr);
}

std::optional<std::string> readFromConsole()
{
    std::wstring wide;
    while (!wide.ends_with(L'\n')) {
        wchar_t next = 0;
        DWORD count = 0;
        // Ctrl+Z ends the input.
        if (!ReadConsoleW(handleOf(Stream::Input), &next, 1, &count, nullptr) || count == 0
            || next == L'\x1a')
            return std::nullopt;
        wide += next;
    }
    std::string line(3 * wide.size(), 0);
    line.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size() - 1),
                                    line.data(), static_cast<int>(line.size()), nullptr, nullptr));
    return line;
}

} // namespace
#endif

void prepareStreams()
{
    // Or else reading would flush the output, which may belong to another thread.
    std::cin.tie(nullptr);
#ifdef _WIN32
    for (const Stream stream : {Stream::Input, Stream::Output, Stream::Errors}) {
        if (DWORD mode = 0; !GetConsoleMode(handleOf(stream), &mode))
            _setmode(static_cast<int>(stream), _O_BINARY);
        else if (stream == Stream::Errors)
            SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
#endif
}

void joinParentConsole()
{
#ifdef _WIN32
    AttachConsole(ATTACH_PARENT_PROCESS);
#endif
}

bool isTerminal(Stream stream)
{
#ifdef _WIN32
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
#else
    return isatty(static_cast<int>(stream)) != 0;
#endif
}

void write(Stream stream, std::string_view bytes)
{
#ifdef _WIN32
    if (isTerminal(stream))
        return writeToConsole(stream, bytes);
#endif
    (stream == Stream::Errors ? std::cerr : std::cout) << bytes << std::flush;
}

bool outputIsWhole()
{
    return std::cout.good();
}

std::optional<std::string> readLine()
{
#ifdef _WIN32
    if (isTerminal(Stream::Input))
        return readFromConsole();
#endif
    std::string line;
    return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
}

} // namespace banmen::stdio

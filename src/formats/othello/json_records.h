#pragma once

#include "formats/reading/reader.h"

// The JSON of Othello Quest and of Egaroucid: one object a game, alone, in a list or one a line.
namespace banmen::othello {

/// Whether it holds an object with a key that one of the two has.
[[nodiscard]] bool isJsonRecord(std::string_view text);

class JsonReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;
};

} // namespace banmen::othello

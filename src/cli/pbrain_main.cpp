// `banmen-cli engine gomocup` under a name that tournament managers accept. They pass no arguments.

#include "stdio/gomoku/gomocup_engine.h"
#include "stdio/streams.h"

#include <random>

int main()
{
    using namespace banmen;
    stdio::prepareStreams();
    stdio::serveGomocup({.position = Position({GameKind::Gomoku, maxBoardSize, Rule::Freestyle}),
                         .level = Level(Level::strongest),
                         .seed = std::random_device()()});
}

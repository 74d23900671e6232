// `banmen-cli engine gomocup` under a name that tournament managers accept. They pass no arguments.

#include "cli/serve/serve.h"

#include <QRandomGenerator>

int main()
{
    banmen::cli::Options options;
    options.seed = QRandomGenerator::system()->generate64();
    banmen::cli::serveGomocup(options);
}

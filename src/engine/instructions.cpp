#include "engine/instructions.h"

#include "engine/vector_targets.h"

#include <hwy/targets.h>

namespace banmen {

Instructions fastestInstructions()
{
#if (HWY_TARGETS & HWY_AVX2) == 0
    const bool hasAvx2 = false;
#elif defined(__GNUC__)
    // Asking Highway would load its library, which spends 7 ms of every start timing the processor.
    const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    const bool hasAvx2 = (hwy::SupportedTargets() & HWY_AVX2) != 0;
#endif
    return hasAvx2 ? Instructions::Avx2 : Instructions::Portable;
}

} // namespace banmen

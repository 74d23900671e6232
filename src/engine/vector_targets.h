#pragma once

// Tells Highway what to compile for: the sets that `Instructions` names. It goes before Highway's
// own headers.

#include <hwy/detect_compiler_arch.h>

#if HWY_ARCH_X86_64
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_SCALAR
#endif

// Turns bouncing contacts into presses.
#pragma once

#include "matrix.h"

namespace debounce {

typedef void (*OnPress)(uint8_t station, uint8_t button, uint32_t contactMs);

// Takes one scan. Scans are about 2 ms apart.
void update(const uint8_t closed[matrix::STATIONS], OnPress onPress);

}  // namespace debounce

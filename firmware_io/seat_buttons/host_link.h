// The board's side of the serial protocol. Nothing here waits, so the scan never stops.
#pragma once

#include <Arduino.h>

namespace host_link {

void begin();

// Reads what the host has sent, and sends at most one message.
void serve();

void queuePress(uint8_t station, uint8_t button, uint32_t contactMs);

bool hostIsPresent();

// The station whose lamp should be lit, or 0.
uint8_t lamp();

}  // namespace host_link

// The pins: a select line for each station, four shared returns, and one shared lamp line.
#pragma once

#include <Arduino.h>

namespace matrix {

const uint8_t STATIONS = 11;  // 0 is the dealer
const uint8_t BUTTONS = 4;

void begin();

// Sets bit 0 of closed[station] if that station's button 1 is down, and so on. Puts the lamp out.
void scan(uint8_t closed[STATIONS]);

// Lights one seat's lamp until the next scan, or none for 0.
void light(uint8_t station);

}  // namespace matrix

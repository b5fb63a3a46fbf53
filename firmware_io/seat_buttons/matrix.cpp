#include "matrix.h"

namespace matrix {
namespace {

const uint8_t SELECT_PINS[STATIONS] = {12, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
const uint8_t RETURN_PINS[BUTTONS] = {A0, A1, A2, A3};  // bits 0 to 3 of port C, read at once
const uint8_t LAMP_PIN = A4;
const uint8_t ALL_BUTTONS = 0x0F;
const uint8_t FALL_US = 10;
const uint8_t LONGEST_RISE_US = 250;

uint8_t lit;

uint8_t lowReturns() { return ~PINC & ALL_BUTTONS; }

// Long cables rise slowly, and a return read too soon would credit a press to the next seat too.
// A return that never rises is shorted, and is left out.
uint8_t waitForReturns(uint8_t wanted) {
  const uint32_t since = micros();
  while ((lowReturns() & wanted) && micros() - since < LONGEST_RISE_US) {
  }
  return wanted & ~lowReturns();
}

}  // namespace

void begin() {
  for (uint8_t pin : SELECT_PINS) {
    digitalWrite(pin, HIGH);
    pinMode(pin, OUTPUT);
  }
  for (uint8_t pin : RETURN_PINS) pinMode(pin, INPUT_PULLUP);
  digitalWrite(LAMP_PIN, LOW);
  pinMode(LAMP_PIN, OUTPUT);
}

void scan(uint8_t closed[STATIONS]) {
  digitalWrite(LAMP_PIN, LOW);
  digitalWrite(SELECT_PINS[lit], HIGH);
  uint8_t sound = ALL_BUTTONS;
  for (uint8_t station = 0; station < STATIONS; station++) {
    if (lowReturns() & sound) sound = waitForReturns(sound);
    digitalWrite(SELECT_PINS[station], LOW);
    delayMicroseconds(FALL_US);
    closed[station] = lowReturns() & sound;
    digitalWrite(SELECT_PINS[station], HIGH);
  }
}

void light(uint8_t station) {
  lit = station;
  if (station == 0) return;
  digitalWrite(SELECT_PINS[station], LOW);
  digitalWrite(LAMP_PIN, HIGH);
}

}  // namespace matrix

// Dealer Assist's seat buttons, for an Arduino Nano or Uno (ATmega328P, 16 MHz).
// Wiring is in hardware.md, and the messages are in firmware_io/PROTOCOL.md.

#include <avr/sleep.h>

#include "debounce.h"
#include "host_link.h"
#include "matrix.h"
#include "watchdog.h"

const uint16_t SCAN_EVERY_US = 2000;

void setup() {
  watchdog::begin();
  matrix::begin();
  host_link::begin();
  pinMode(LED_BUILTIN, OUTPUT);
}

void loop() {
  static uint32_t scannedAt;
  if (micros() - scannedAt >= SCAN_EVERY_US) {
    scannedAt = micros();
    uint8_t closed[matrix::STATIONS];
    matrix::scan(closed);
    matrix::light(host_link::lamp());
    debounce::update(closed, host_link::queuePress);
    digitalWrite(LED_BUILTIN, host_link::hostIsPresent());
    watchdog::feed();
  }
  host_link::serve();
  sleep_mode();  // until the next byte, or the clock's next millisecond
}

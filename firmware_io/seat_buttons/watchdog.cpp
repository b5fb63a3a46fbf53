// After a true watchdog reset, the old bootloader on many Nanos resets for ever. So the first timeout
// is an interrupt that starts the firmware again by itself, and the reset is only the last resort.

#include "watchdog.h"

#include <Arduino.h>
#include <avr/wdt.h>

ISR(WDT_vect) {
  wdt_disable();
  UCSR0B = 0;  // or the serial port would interrupt before it has been set up again
  asm volatile("jmp 0");
}

namespace watchdog {

void begin() {
  MCUSR = 0;
  wdt_enable(WDTO_1S);
  WDTCSR |= _BV(WDIE);
}

void feed() { wdt_reset(); }

}  // namespace watchdog

// Every button is judged the same time after its first contact, however long it bounced, so presses
// are reported in the order in which they began. Each has its own state, so a stuck one holds up no other.

#include "debounce.h"

namespace debounce {
namespace {

const uint8_t JUDGE_AFTER_SCANS = 10;
const uint8_t STEADY = 0x1F;  // five scans running span 8 ms, which no 5 ms glitch can

// Held comes first, so that a button that is down at power-up is not a press.
enum State : uint8_t { HELD, RELEASED, SETTLING };

struct Contact {
  State state = HELD;
  uint8_t lastEightScans = 1;
  uint8_t scansSettling = 0;
  uint32_t contactMs = 0;
};

Contact contacts[matrix::STATIONS][matrix::BUTTONS];

bool isNewPress(Contact &contact, bool closed) {
  contact.lastEightScans = contact.lastEightScans << 1 | closed;
  if (contact.lastEightScans == 0) {
    contact.state = RELEASED;
  } else if (contact.state == RELEASED) {
    contact.state = SETTLING;
    contact.scansSettling = 0;
    contact.contactMs = millis();
  } else if (contact.state == SETTLING) {
    if (contact.scansSettling < JUDGE_AFTER_SCANS) contact.scansSettling++;
    if (contact.scansSettling == JUDGE_AFTER_SCANS && (contact.lastEightScans & STEADY) == STEADY) {
      contact.state = HELD;
      return true;
    }
  }
  return false;
}

}  // namespace

void update(const uint8_t closed[matrix::STATIONS], OnPress onPress) {
  for (uint8_t station = 0; station < matrix::STATIONS; station++) {
    uint8_t bits = closed[station];
    for (uint8_t index = 0; index < matrix::BUTTONS; index++, bits >>= 1) {
      Contact &contact = contacts[station][index];
      if (isNewPress(contact, bits & 1)) onPress(station, index + 1, contact.contactMs);
    }
  }
}

}  // namespace debounce

#include "host_link.h"

#include <util/crc16.h>

#include "matrix.h"

namespace host_link {
namespace {

const uint8_t VERSION = 1;
const uint8_t QUEUE_LENGTH = 64;  // divides 256, so a press's number also gives its place
const uint16_t RESEND_MS = 40;    // a USB serial chip may hold bytes back for 16 ms
const uint16_t RESEND_TO_ABSENT_HOST_MS = 250;
const uint16_t ALIVE_MS = 1000;
const uint16_t HOST_QUIET_MS = 3000;
const uint8_t CHECK_LENGTH = 5;  // *CCCC

struct Press {
  uint8_t station, button;
  uint32_t contactMs;
};

Press queue[QUEUE_LENGTH];
uint8_t oldestSeq, nextSeq;
bool oldestWasSent, helloIsDue = true, present;
uint32_t sentAt, aliveAt, heardAt;
uint8_t lampStation;

char line[20];  // what has come since the last '$'
uint8_t lineLength;
bool inLine;

void writeCheck(const char *body, char check[CHECK_LENGTH + 1]) {
  uint16_t crc = 0;
  while (*body) crc = _crc_xmodem_update(crc, *body++);
  check[0] = '*';
  for (uint8_t i = CHECK_LENGTH - 1; i > 0; i--, crc >>= 4) check[i] = "0123456789ABCDEF"[crc & 15];
  check[CHECK_LENGTH] = '\0';
}

void send(const char *body) {
  char check[CHECK_LENGTH + 1];
  writeCheck(body, check);
  Serial.write('$');
  Serial.write(body);
  Serial.write(check);
  Serial.write('\n');
}

// The number of up to three digits that follows `prefix` and ends the body, or -1.
int numberAfter(const char *prefix, const char *body) {
  if (strncmp(body, prefix, strlen(prefix)) != 0) return -1;
  const char *digits = body + strlen(prefix);
  const size_t count = strlen(digits);
  return count >= 1 && count <= 3 && strspn(digits, "0123456789") == count ? atoi(digits) : -1;
}

void obey(const char *body) {
  const int acknowledged = numberAfter("ACK,", body), station = numberAfter("LAMP,", body);
  if (strcmp(body, "WHO") == 0) {
    helloIsDue = true;
  } else if (station >= 0 && station < matrix::STATIONS) {
    lampStation = station;
  } else if (acknowledged < 0) {
    return;
  } else if (oldestWasSent && acknowledged == oldestSeq) {
    oldestSeq++;
    oldestWasSent = false;
  }
  present = true;
  heardAt = millis();
}

void endLine() {
  if (lineLength < CHECK_LENGTH) return;
  char given[CHECK_LENGTH], due[CHECK_LENGTH + 1];
  char *bodyEnd = line + lineLength - CHECK_LENGTH;
  memcpy(given, bodyEnd, CHECK_LENGTH);
  *bodyEnd = '\0';
  writeCheck(line, due);
  if (memcmp(given, due, CHECK_LENGTH) == 0) obey(line);
}

void receive(char letter) {
  if (letter == '$') {
    inLine = true;
    lineLength = 0;
  } else if (inLine && (letter == '\n' || letter == '\r')) {
    inLine = false;
    endLine();
  } else if (inLine && letter != '\0' && lineLength < sizeof line) {
    line[lineLength++] = letter;
  } else {
    inLine = false;
  }
}

void sendNext(uint32_t now) {
  char body[32];
  const uint16_t resendMs = present ? RESEND_MS : RESEND_TO_ABSENT_HOST_MS;
  if (helloIsDue) {
    helloIsDue = false;
    snprintf(body, sizeof body, "HELLO,%u,%u,%lu", VERSION, oldestSeq, now);
    send(body);
  } else if (now - aliveAt >= ALIVE_MS) {
    aliveAt = now;
    send("ALIVE");
  } else if (oldestSeq != nextSeq && (!oldestWasSent || now - sentAt >= resendMs)) {
    const Press &press = queue[oldestSeq % QUEUE_LENGTH];
    oldestWasSent = true;
    sentAt = now;
    snprintf(body, sizeof body, "PRESS,%u,%u,%u,%lu", oldestSeq, press.station, press.button,
             now - press.contactMs);
    send(body);
  }
}

}  // namespace

void begin() { Serial.begin(115200); }

void serve() {
  for (int waiting = Serial.available(); waiting > 0; waiting--) receive(Serial.read());
  const uint32_t now = millis();
  if (now - heardAt >= HOST_QUIET_MS) {
    present = false;
    lampStation = 0;
  }
  // Only into an empty buffer: then writing cannot block, and a press's age is true as it leaves.
  if (Serial.availableForWrite() == SERIAL_TX_BUFFER_SIZE - 1) sendNext(now);
}

void queuePress(uint8_t station, uint8_t button, uint32_t contactMs) {
  if (uint8_t(nextSeq - oldestSeq) == QUEUE_LENGTH) return;  // the host has long been away
  queue[nextSeq++ % QUEUE_LENGTH] = {station, button, contactMs};
}

bool hostIsPresent() { return present; }

uint8_t lamp() { return lampStation; }

}  // namespace host_link

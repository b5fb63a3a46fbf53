// An ATmega328P in simavr, wired as hardware.md says. Python drives it through chip.py.
// Times are in cycles of the 16 MHz clock.

#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_hex.h>
#include <stdlib.h>
#include <string.h>

enum { STATIONS = 11, BUTTONS = 4, LAMP_BIT = 1 << 4, LONGEST_LINE = 128 };
enum { DDRB = 0x24, PORTB, PINC, DDRC, PORTC, DDRD = 0x2A, PORTD };
static const int SELECT_PINS[STATIONS] = {12, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};

typedef struct {
  avr_t *avr;
  avr_irq_t *uart_in;
  int uart_is_full;
  char *said;
  int said_length;
  uint8_t closed[STATIONS];
  uint8_t shorted, pulled_low, low;  // one bit for each return
  uint16_t selected, lit;            // one bit for each station
  uint64_t rise_cycles, high_at[BUTTONS];
  uint64_t outputs, lit_since, lit_cycles[STATIONS];
} Chip;

static void on_byte(avr_irq_t *irq, uint32_t byte, void *owner) {
  (void)irq;
  Chip *chip = owner;
  if (chip->said_length < LONGEST_LINE) chip->said[chip->said_length++] = (char)byte;
}

static void on_full(avr_irq_t *irq, uint32_t full, void *owner) {
  (void)irq;
  if (full) ((Chip *)owner)->uart_is_full = 1;
}

static void on_room(avr_irq_t *irq, uint32_t room, void *owner) {
  (void)irq;
  if (room) ((Chip *)owner)->uart_is_full = 0;
}

static void skip_sleep(avr_t *avr, avr_cycle_count_t cycles) { (void)avr, (void)cycles; }

static void skip_log(avr_t *avr, const int level, const char *format, va_list values) {
  (void)avr, (void)level, (void)format, (void)values;
}

static void count_light(Chip *chip) {
  for (int station = 0; station < STATIONS; station++)
    if (chip->lit >> station & 1) chip->lit_cycles[station] += chip->avr->cycle - chip->lit_since;
  chip->lit_since = chip->avr->cycle;
}

// A selected station pulls down the returns of its closed buttons, and its lamp lights if the lamp line is high.
static void settle_wires(Chip *chip) {
  const uint8_t *io = chip->avr->data;
  const int driven_low = (io[DDRD] & ~io[PORTD]) | (io[DDRB] & ~io[PORTB]) << 8;
  uint8_t pulled_low = chip->shorted;
  chip->selected = 0;
  for (int station = 0; station < STATIONS; station++) {
    if (!(driven_low >> SELECT_PINS[station] & 1)) continue;
    chip->selected |= 1 << station;
    pulled_low |= chip->closed[station];
  }
  for (int i = 0; i < BUTTONS; i++)
    if ((chip->pulled_low & ~pulled_low) >> i & 1) chip->high_at[i] = chip->avr->cycle + chip->rise_cycles;
  chip->pulled_low = pulled_low;
  chip->low |= pulled_low;
  if (chip->lit) count_light(chip);
  chip->lit_since = chip->avr->cycle;
  chip->lit = io[DDRC] & io[PORTC] & LAMP_BIT ? chip->selected : 0;
}

static void step(Chip *chip) {
  uint8_t *io = chip->avr->data;
  uint64_t outputs;
  memcpy(&outputs, io + DDRB, sizeof outputs);  // ports B, C and D lie side by side
  if (outputs != chip->outputs) {
    chip->outputs = outputs;
    settle_wires(chip);
  }
  if (chip->low != chip->pulled_low)
    for (int i = 0; i < BUTTONS; i++)
      if (!(chip->pulled_low >> i & 1) && chip->avr->cycle >= chip->high_at[i]) chip->low &= ~(1 << i);
  io[PINC] = (io[PINC] & 0xF0) | (~chip->low & 0x0F);
  chip->avr->run(chip->avr);
}

Chip *chip_open(const char *hex_path, uint64_t rise_cycles) {
  avr_global_logger_set(skip_log);
  uint32_t size, start, no_console_and_no_pauses = 0;
  uint8_t *code = read_ihex_file(hex_path, &size, &start);
  if (!code) return NULL;
  Chip *chip = calloc(1, sizeof *chip);
  avr_t *avr = chip->avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr_loadcode(avr, code, size, start);
  free(code);
  avr->frequency = 16000000;
  avr->sleep = skip_sleep;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_console_and_no_pauses);
  avr_irq_t *uart = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
  chip->uart_in = uart + UART_IRQ_INPUT;
  avr_irq_register_notify(uart + UART_IRQ_OUTPUT, on_byte, chip);
  avr_irq_register_notify(uart + UART_IRQ_OUT_XOFF, on_full, chip);
  avr_irq_register_notify(uart + UART_IRQ_OUT_XON, on_room, chip);
  chip->rise_cycles = rise_cycles;
  return chip;
}

void chip_close(Chip *chip) {
  avr_terminate(chip->avr);
  free(chip);
}

// Runs until `cycle`, or until the firmware has ended a line. Returns how many bytes it wrote, or -1 on a crash.
int chip_run(Chip *chip, uint64_t cycle, char said[LONGEST_LINE]) {
  chip->said = said;
  chip->said_length = 0;
  while (chip->avr->cycle < cycle && !(chip->said_length && said[chip->said_length - 1] == '\n')) {
    if (chip->avr->state == cpu_Crashed || chip->avr->state == cpu_Done) return -1;
    step(chip);
  }
  return chip->said_length;
}

// Returns how many of the bytes the UART took. It hands them to the firmware at the baud rate.
int chip_hear(Chip *chip, const uint8_t *bytes, int length) {
  int taken = 0;
  while (taken < length && !chip->uart_is_full) avr_raise_irq(chip->uart_in, bytes[taken++]);
  return taken;
}

uint64_t chip_cycle(Chip *chip) { return chip->avr->cycle; }

void chip_contact(Chip *chip, int station, int button, int closed) {
  const uint8_t bit = 1 << (button - 1);
  chip->closed[station] = closed ? chip->closed[station] | bit : chip->closed[station] & ~bit;
  settle_wires(chip);
}

void chip_short_return(Chip *chip, int button) {
  chip->shorted |= 1 << (button - 1);
  settle_wires(chip);
}

uint64_t chip_lit_cycles(Chip *chip, int station) {
  count_light(chip);
  return chip->lit_cycles[station];
}

void chip_reset(Chip *chip) {
  avr_reset(chip->avr);
  chip->uart_is_full = 0;
}

// Sends the processor to a jump-to-self at the end of its flash, as a bug in the firmware might.
void chip_hang(Chip *chip) {
  avr_t *avr = chip->avr;
  while (avr->state != cpu_Sleeping) step(chip);  // so that it is not inside an interrupt
  avr->pc = avr->flashend - 1;
  avr->flash[avr->pc] = 0xFF;
  avr->flash[avr->pc + 1] = 0xCF;
  avr->state = cpu_Running;
}

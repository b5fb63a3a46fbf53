# make -C firmware_io                           builds build/seat_buttons.hex
# make -C firmware_io upload PORT=/dev/ttyUSB0  flashes it (add BAUD=57600 for a Nano's old bootloader)
# make -C firmware_io bench                     also builds the simulator bench

ARDUINO ?= /usr/share/arduino/hardware/arduino/avr
BUILD ?= build
PORT ?= /dev/ttyUSB0
BAUD ?= 115200
SIMAVR_INCLUDE ?= /usr/include/simavr

CORE := $(ARDUINO)/cores/arduino
CORE_SOURCES := hooks.c wiring.c wiring_digital.c abi.cpp main.cpp HardwareSerial.cpp HardwareSerial0.cpp Print.cpp
SKETCH_SOURCES := $(notdir $(wildcard seat_buttons/*.ino seat_buttons/*.cpp))
OBJECTS := $(patsubst %,$(BUILD)/%.o,$(SKETCH_SOURCES) $(CORE_SOURCES))
HEADERS := $(wildcard seat_buttons/*.h)

# Debian's avr-gcc does not define DECIMAL_DIG for C++, and the Arduino core needs it.
AVR_FLAGS := -mmcu=atmega328p -Os -flto -ffunction-sections -fdata-sections \
	-DF_CPU=16000000L -DARDUINO=10819 -DARDUINO_ARCH_AVR -DDECIMAL_DIG=__DECIMAL_DIG__ \
	-I$(CORE) -I$(ARDUINO)/variants/standard
AVR_CXX := avr-g++ $(AVR_FLAGS) -std=gnu++11 -fno-exceptions -fno-threadsafe-statics

.PHONY: firmware bench upload clean
firmware: $(BUILD)/seat_buttons.hex
bench: firmware $(BUILD)/chip.so

upload: firmware
	avrdude -p atmega328p -c arduino -P $(PORT) -b $(BAUD) -D -U flash:w:$(BUILD)/seat_buttons.hex:i

clean:
	rm -f $(OBJECTS) $(BUILD)/seat_buttons.elf $(BUILD)/seat_buttons.hex $(BUILD)/chip.so

$(BUILD)/seat_buttons.hex: $(OBJECTS)
	avr-gcc $(AVR_FLAGS) -Wl,--gc-sections -o $(BUILD)/seat_buttons.elf $^
	avr-objcopy -O ihex -R .eeprom $(BUILD)/seat_buttons.elf $@
	avr-size $(BUILD)/seat_buttons.elf

$(BUILD)/%.ino.o: seat_buttons/%.ino $(HEADERS) | $(BUILD)
	$(AVR_CXX) -Wall -Wextra -x c++ -c -o $@ $<

$(BUILD)/%.cpp.o: seat_buttons/%.cpp $(HEADERS) | $(BUILD)
	$(AVR_CXX) -Wall -Wextra -c -o $@ $<

$(BUILD)/%.cpp.o: $(CORE)/%.cpp | $(BUILD)
	$(AVR_CXX) -c -o $@ $<

$(BUILD)/%.c.o: $(CORE)/%.c | $(BUILD)
	avr-gcc $(AVR_FLAGS) -std=gnu11 -c -o $@ $<

$(BUILD)/chip.so: bench/chip.c | $(BUILD)
	$(CC) -O2 -Wall -Wextra -shared -fPIC -isystem $(SIMAVR_INCLUDE) -o $@ $< -lsimavr -lelf

$(BUILD):
	mkdir -p $@

# Games and graphics
- slug: game-development
  kind: practice
  en: [Game development, video game development, game programming, developing games]
  es: [Desarrollo de videojuegos, programación de videojuegos, desarrollo de juegos]
  broader: [software-development]
- slug: game-design
  kind: practice
  en: [Game design, video game design]
  es: [Diseño de videojuegos, diseño de juegos]
  related: [game-development]
- slug: level-design
  kind: practice
  en: [Level design]
  es: [Diseño de niveles]
  everyday: [Level design]
  broader: [game-design]
- slug: playtesting
  kind: practice
  en: [Playtesting]
  es: [Playtesting]
  broader: [game-design]
- slug: gameplay-programming
  kind: practice
  en: [Gameplay programming]
  es: [Programación de jugabilidad, programación de gameplay]
  broader: [game-development]
  implies: [game-development, programming]
- slug: game-physics
  kind: practice
  en: [Game physics]
  es: [Física de videojuegos]
  broader: [gameplay-programming]
- slug: game-ai
  kind: practice
  en: [Game AI]
  es: [IA para videojuegos]
  broader: [gameplay-programming]
- slug: game-engines
  kind: technology
  en: [Game engines]
  es: [Motores de videojuegos, motores de juego]
  broader: [game-development]
- slug: multiplayer-programming
  kind: practice
  en: [Multiplayer programming, multiplayer games]
  es: [Juegos multijugador]
  broader: [game-development]
- slug: unity
  kind: technology
  en: [Unity, Unity 3D, Unity Engine]
  es: [Unity]
  everyday: [Unity]
  broader: [game-engines]
  implies: [game-engines]
  related: [csharp]
- slug: unreal-engine
  kind: technology
  en: [Unreal Engine, Unreal, UE4, UE5]
  es: [Unreal Engine]
  everyday: [Unreal]
  broader: [game-engines]
  implies: [game-engines]
  related: [cpp]
- slug: godot
  kind: technology
  en: [Godot]
  es: [Godot]
  broader: [game-engines]
  implies: [game-engines]
- slug: graphics-programming
  kind: practice
  en: [Graphics programming, computer graphics, real-time rendering]
  es: [Programación gráfica, gráficos por computador, computación gráfica]
  broader: [programming]
  implies: [programming]
- slug: opengl
  kind: technology
  en: [OpenGL]
  es: [OpenGL]
  broader: [graphics-programming]
  implies: [graphics-programming]
- slug: vulkan
  kind: technology
  en: [Vulkan]
  es: [Vulkan]
  broader: [graphics-programming]
  implies: [graphics-programming]
- slug: directx
  kind: technology
  en: [DirectX, Direct3D]
  es: [DirectX]
  broader: [graphics-programming]
  implies: [graphics-programming]
- slug: webgl
  kind: technology
  en: [WebGL]
  es: [WebGL]
  broader: [graphics-programming]
  implies: [graphics-programming]
- slug: shaders
  kind: technology
  en: [Shader programming, shaders]
  es: [Programación de shaders]
  broader: [graphics-programming]
  implies: [graphics-programming]
- slug: virtual-reality
  kind: technology
  en: [Virtual reality, VR, VR development]
  es: [Realidad virtual]
  everyday: [VR]
  related: [augmented-reality, game-development]
- slug: augmented-reality
  kind: technology
  en: [Augmented reality, AR development]
  es: [Realidad aumentada]
  related: [virtual-reality]

# Embedded systems
- slug: embedded-systems
  kind: technology
  en: [Embedded systems, embedded software, embedded software development, embedded programming, embedded development]
  es: [Sistemas embebidos, software embebido, sistemas empotrados, programación embebida, software empotrado]
  broader: [software-development]
- slug: firmware
  kind: technology
  en: [Firmware development, firmware, firmware programming]
  es: [Desarrollo de firmware, programación de firmware]
  broader: [embedded-systems]
  implies: [embedded-systems]
- slug: bootloaders
  kind: technology
  en: [Bootloaders]
  es: [Bootloaders]
  broader: [firmware]
- slug: embedded-c
  kind: technology
  en: [Embedded C]
  es: [C embebido]
  broader: [embedded-systems]
  implies: [embedded-systems, c]
- slug: misra-c
  kind: knowledge
  en: [MISRA C, MISRA]
  es: [MISRA C]
  broader: [embedded-c]
- slug: embedded-linux
  kind: technology
  en: [Embedded Linux]
  es: [Linux embebido]
  broader: [embedded-systems]
  implies: [embedded-systems, linux]
- slug: yocto
  kind: technology
  en: [Yocto, Yocto Project]
  es: [Yocto]
  broader: [embedded-linux]
  implies: [embedded-linux]
- slug: device-drivers
  kind: technology
  en: [Device drivers, device driver development]
  es: [Controladores de dispositivos, desarrollo de drivers]
  broader: [embedded-systems]
  implies: [systems-programming]
- slug: linux-kernel
  kind: technology
  en: [Linux kernel, kernel development]
  es: [Kernel de Linux, núcleo de Linux]
  broader: [systems-programming]
  implies: [systems-programming, linux]
- slug: rtos
  kind: technology
  en: [Real-time operating systems, RTOS]
  es: [Sistemas operativos de tiempo real]
  broader: [embedded-systems]
  implies: [embedded-systems]
- slug: freertos
  kind: technology
  en: [FreeRTOS]
  es: [FreeRTOS]
  broader: [rtos]
  implies: [rtos]
- slug: vxworks
  kind: technology
  en: [VxWorks]
  es: [VxWorks]
  broader: [rtos]
  implies: [rtos]
- slug: microcontrollers
  kind: technology
  en: [Microcontrollers, microcontroller programming]
  es: [Microcontroladores, programación de microcontroladores]
  broader: [embedded-systems]
- slug: arm-cortex
  kind: technology
  en: [ARM Cortex, ARM architecture, Cortex-M]
  es: [ARM Cortex, arquitectura ARM]
  broader: [microcontrollers]
  implies: [microcontrollers]
- slug: stm32
  kind: technology
  en: [STM32]
  es: [STM32]
  broader: [microcontrollers]
  implies: [microcontrollers]
- slug: esp32
  kind: technology
  en: [ESP32]
  es: [ESP32]
  broader: [microcontrollers]
  implies: [microcontrollers]
- slug: arduino
  kind: technology
  en: [Arduino]
  es: [Arduino]
  broader: [microcontrollers]
  implies: [microcontrollers]
- slug: raspberry-pi
  kind: technology
  en: [Raspberry Pi]
  es: [Raspberry Pi]
  broader: [embedded-systems]
  related: [arduino]
- slug: embedded-protocols
  kind: technology
  en: [Embedded communication protocols, serial protocols, serial communication]
  es: [Protocolos de comunicación serie, comunicaciones serie]
  broader: [embedded-systems]
- slug: i2c
  kind: technology
  en: [I2C]
  es: [I2C]
  broader: [embedded-protocols]
  implies: [embedded-protocols]
- slug: spi
  kind: technology
  en: [SPI, SPI bus]
  es: [SPI, bus SPI]
  everyday: [SPI]
  broader: [embedded-protocols]
  implies: [embedded-protocols]
- slug: uart
  kind: technology
  en: [UART]
  es: [UART]
  broader: [embedded-protocols]
  implies: [embedded-protocols]
- slug: can-bus
  kind: technology
  en: [CAN bus, Controller Area Network]
  es: [Bus CAN]
  broader: [embedded-protocols]
- slug: vector-canoe
  kind: tool
  en: [Vector CANoe, CANoe]
  es: [Vector CANoe]
  everyday: [CANoe]
  broader: [can-bus]
  implies: [can-bus]
- slug: jtag
  kind: technology
  en: [JTAG]
  es: [JTAG]
  broader: [embedded-protocols]
- slug: logic-analyser
  kind: equipment
  en: [Logic analyser, logic analyzer]
  es: [Analizador lógico]
  related: [oscilloscope]
- slug: rs-232
  kind: technology
  en: [RS-232]
  es: [RS-232]
  broader: [embedded-protocols]
- slug: rs-485
  kind: technology
  en: [RS-485]
  es: [RS-485]
  broader: [embedded-protocols]
- slug: autosar
  kind: technology
  en: [AUTOSAR]
  es: [AUTOSAR]
  broader: [embedded-systems]
  implies: [embedded-systems]
- slug: board-bring-up
  kind: practice
  en: [Board bring-up, hardware bring-up]
  es: [Puesta en marcha de placas]
  broader: [embedded-systems]
- slug: bare-metal-programming
  kind: practice
  en: [Bare-metal programming]
  es: [Programación bare metal]
  broader: [embedded-systems]
  implies: [embedded-systems]
- slug: hardware-in-the-loop-testing
  kind: practice
  en: [Hardware-in-the-loop testing, hardware-in-the-loop, HIL]
  es: [Pruebas HIL]
  broader: [embedded-systems]
- slug: infotainment-systems
  kind: technology
  en: [Infotainment systems, infotainment]
  es: [Sistemas de infoentretenimiento]
  broader: [embedded-systems]
- slug: iot
  kind: technology
  en: [Internet of Things, IoT]
  es: [Internet de las cosas, IoT]
  related: [embedded-systems]
- slug: mqtt
  kind: technology
  en: [MQTT]
  es: [MQTT]
  broader: [iot]
- slug: bluetooth-low-energy
  kind: technology
  en: [Bluetooth Low Energy, BLE]
  es: [Bluetooth Low Energy, Bluetooth de baja energía]
  broader: [iot]
- slug: zigbee
  kind: technology
  en: [Zigbee]
  es: [Zigbee]
  broader: [iot]
- slug: lorawan
  kind: technology
  en: [LoRaWAN]
  es: [LoRaWAN]
  broader: [iot]
- slug: fpga
  kind: technology
  en: [FPGA, FPGA design, FPGA development]
  es: [FPGA, diseño de FPGA]
  related: [embedded-systems]
- slug: vhdl
  kind: technology
  en: [VHDL]
  es: [VHDL]
  broader: [fpga]
  related: [verilog]
- slug: verilog
  kind: technology
  en: [Verilog]
  es: [Verilog]
  broader: [fpga]
  related: [vhdl]
- slug: systemverilog
  kind: technology
  en: [SystemVerilog]
  es: [SystemVerilog]
  broader: [verilog]
  implies: [verilog]
- slug: functional-safety
  kind: knowledge
  en: [Functional safety, safety-critical systems, safety-critical software]
  es: [Seguridad funcional, sistemas críticos de seguridad]
  broader: [systems-engineering]
- slug: iso-26262
  kind: knowledge
  en: [ISO 26262]
  es: [ISO 26262]
  broader: [functional-safety]
  implies: [functional-safety]
- slug: do-178c
  kind: knowledge
  en: [DO-178C, DO-178]
  es: [DO-178C]
  broader: [functional-safety]
- slug: robot-operating-system
  kind: technology
  en: [Robot Operating System, ROS, ROS2]
  es: [Robot Operating System]
  broader: [robotics]
- slug: signal-processing
  kind: knowledge
  en: [Signal processing, digital signal processing]
  es: [Procesamiento de señales, procesado de señal]
  broader: [electronics]

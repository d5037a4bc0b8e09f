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
- slug: gameplay-programming
  kind: practice
  en: [Gameplay programming]
  es: [Programación de jugabilidad, programación de gameplay]
  broader: [game-development]
  implies: [game-development, programming]
- slug: game-engines
  kind: technology
  en: [Game engines]
  es: [Motores de videojuegos, motores de juego]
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
- slug: embedded-c
  kind: technology
  en: [Embedded C]
  es: [C embebido]
  broader: [embedded-systems]
  implies: [embedded-systems, c]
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
- slug: autosar
  kind: technology
  en: [AUTOSAR]
  es: [AUTOSAR]
  broader: [embedded-systems]
  implies: [embedded-systems]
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

- slug: game-developer
  en: [Game developer, game programmer, video game developer, gameplay programmer, gameplay engineer, Unity developer, Unreal developer, game engine programmer, VR developer, XR developer]
  es: [Desarrollador de videojuegos, desarrolladora de videojuegos, programador de videojuegos, programadora de videojuegos, programador Unity, desarrollador Unity, programador Unreal, desarrollador de realidad virtual]
  main: game-development
  always: [game-development, game-engines, gameplay-programming, programming, software-development, object-oriented-programming, algorithms, debugging, software-performance, version-control, ides, playtesting]
  often: [unity, csharp, cpp, unreal-engine, game-physics, game-ai, game-design, linear-algebra, design-patterns, memory-management, shaders, git, mobile-development, code-review, visual-studio, agile, jira]
  sometimes: [multiplayer-programming, graphics-programming, opengl, vulkan, directx, webgl, godot, lua, python, virtual-reality, augmented-reality, level-design, perforce, concurrent-programming, app-store-publishing, blender, 3d-modeling, backend-development, ci-cd, technical-leadership]
- slug: game-designer
  en: [Game designer, video game designer, level designer, narrative designer, game systems designer, game economy designer]
  es: [Diseñador de videojuegos, diseñadora de videojuegos, diseñador de juegos, diseñador de niveles, diseñadora de niveles]
  main: game-design
  always: [game-design, game-development, game-engines, playtesting, creativity, brainstorming, written-communication, cross-functional-collaboration, teamwork, spreadsheets, problem-solving, computer-literacy]
  often: [level-design, unity, unreal-engine, scripting, storytelling, technical-writing, ux-design, wireframing, competitor-analysis, data-analysis, version-control, jira, confluence, agile, presenting]
  sometimes: [csharp, lua, godot, gameplay-programming, game-ai, scriptwriting, creative-writing, ab-testing, product-analytics, probability-theory, sql, virtual-reality, blender, maya, photoshop, figma, perforce, gamification, creative-direction, team-coordination]
- slug: embedded-engineer
  en: [Embedded software engineer, embedded engineer, embedded systems engineer, embedded developer, embedded software developer, firmware engineer, firmware developer, embedded Linux engineer, flight software engineer, IoT engineer, Internet of Things engineer]
  es: [Ingeniero de software embebido, ingeniera de software embebido, ingeniero de sistemas embebidos, ingeniera de sistemas embebidos, ingeniero de firmware, ingeniera de firmware, programador de firmware, desarrollador de firmware, programador de sistemas embebidos, programador de microcontroladores, ingeniero IoT]
  main: embedded-systems
  always: [embedded-systems, firmware, c, embedded-c, programming, software-development, systems-programming, microcontrollers, embedded-protocols, uart, spi, i2c, memory-management, real-time-systems, debugging, software-testing, version-control, electronics]
  often: [cpp, python, git, arm-cortex, stm32, rtos, freertos, bare-metal-programming, device-drivers, bootloaders, board-bring-up, jtag, oscilloscope, logic-analyser, electrical-schematics, sensors, can-bus, embedded-linux, linux, concurrent-programming, unit-testing, integration-testing, static-analysis, code-review, cmake, tcp-ip, software-architecture, agile]
  sometimes: [yocto, linux-kernel, vxworks, esp32, assembly-language, rust, iot, mqtt, bluetooth-low-energy, zigbee, lorawan, modbus, rs-485, autosar, vector-canoe, misra-c, functional-safety, iso-26262, do-178c, hardware-in-the-loop-testing, matlab, simulink, control-systems, signal-processing, fpga, vhdl, pcb-design, qt, ci-cd, cryptography, medical-devices, security-clearance]

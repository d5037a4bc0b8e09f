# Games and graphics
game-development:
  en: (ship|develop|build|built|release|publish) (video game|mobile game|indie game|AAA title|console game); (Unity|Unreal|Godot) (game|title|prototype); game jam; (release|launch|ship|publish) (Steam|itch.io|PlayStation|Xbox) game; gameplay (system|feature|mechanic); game (developer|programmer|studio)
  es: (desarrollar|programar|publicar|lanzar|crear) (videojuego|juego móvil|juego indie); juego (Unity|Unreal|Godot|Steam|itch.io); game jam; mecánicas (juego|gameplay) programar; (programador|desarrollador|estudio) videojuegos
game-design:
  en: game design document; GDD (game|design); (design|balance|tune) (game mechanic|combat|game economy|progression system); core (game|gameplay) loop; (quest|combat|narrative) design; game designer
  es: documento diseño juego; GDD; (diseñar|balancear|equilibrar|balanceo) (mecánicas juego|combate|economía juego); core loop; diseño (misiones|combate|narrativo); game designer
level-design:
  en: (greybox|graybox|whitebox|blockout) (level|map); (design|build|built) (game|multiplayer|puzzle) (level|map); encounter design; level designer
  es: (blockout|greybox); (diseñar|construir) (niveles|mapas) (juego|videojuego|Unity|Unreal); level designer
playtesting:
  en: playtest; play test game; game (tester|QA); iterate player feedback
  es: playtest; pruebas (jugadores|jugabilidad); (tester|testeo) videojuegos; feedback jugadores
gameplay-programming:
  en: (implement|program|code|script) (gameplay|game mechanic|combat system); (character|player) controller; Unreal Blueprint; Gameplay Ability System; gameplay (programmer|engineer)
  es: (implementar|programar) (gameplay|jugabilidad|mecánicas juego|sistema combate); controlador personaje; Blueprints Unreal; programador gameplay
game-physics:
  en: collision detection; rigidbody; ragdoll physics; PhysX; Havok; Box2D; raycast
  es: (detección|sistema) colisiones; rigidbody; físicas (juego|Unity|Unreal); PhysX; Havok; Box2D; raycast
game-ai:
  en: (behavior|behaviour) tree; NavMesh; pathfinding; (enemy|NPC) (AI|behavior|behaviour); GOAP
  es: árboles comportamiento; NavMesh; pathfinding; (IA|comportamiento) (enemigos|NPC)
multiplayer-programming:
  en: netcode; client-side prediction; lag compensation; Photon (Unity|PUN|Fusion); matchmaking (server|lobby); (online|networked) multiplayer
  es: netcode; Photon (Unity|PUN|Fusion); matchmaking; multijugador (online|red)
graphics-programming:
  en: (render|rendering) (pipeline|engine); HLSL; GLSL; ray tracing; draw call; (deferred|physically based) rendering; RenderDoc
  es: (pipeline|motor) (renderizado|render); HLSL; GLSL; trazado rayos; draw calls; RenderDoc
unity:
  en: MonoBehaviour; ScriptableObject; URP; HDRP
  es: MonoBehaviour; ScriptableObject; URP; HDRP
shaders:
  en: HLSL; GLSL; Shader Graph
  es: HLSL; GLSL; Shader Graph
augmented-reality:
  en: ARKit; ARCore; Vuforia; AR Foundation Unity; HoloLens
  es: ARKit; ARCore; Vuforia; HoloLens
virtual-reality:
  en: Oculus; Meta Quest; OpenXR; SteamVR; HTC Vive
  es: Oculus; Meta Quest; OpenXR; SteamVR; HTC Vive

# Embedded systems
embedded-systems:
  en: (STM32|ESP32|nRF52|MSP430|PIC32|Cortex-M) (firmware|driver|code); ECU software; board support package; bootloader; Keil; IAR Workbench
  es: (programar|firmware) (STM32|ESP32|PIC|nRF52|MSP430); software (ECU|centralitas); bootloader; Keil; MPLAB
microcontrollers:
  en: MCU (firmware|ARM|peripheral); PIC32; PIC18; AVR (firmware|ATmega); ATmega; MSP430; nRF52; Cortex-M; RP2040
  es: PIC (programar|Microchip|firmware); PIC32; PIC18; ATmega; MSP430; nRF52; Cortex-M; RP2040
rtos:
  en: Zephyr (firmware|nRF52|kernel|BLE); ThreadX; QNX; RTEMS; Micrium
  es: Zephyr (firmware|nRF52|BLE); ThreadX; QNX; RTEMS
embedded-linux:
  en: Buildroot; U-Boot; device tree Linux; OpenWrt; BitBake; PetaLinux
  es: Buildroot; U-Boot; device tree; OpenWrt; BitBake; PetaLinux
can-bus:
  en: J1939; CANopen; CANalyzer; CANoe; DBC file; SocketCAN
  es: J1939; CANopen; CANalyzer; CANoe; CAN (LIN|FlexRay|UDS); SocketCAN
misra-c:
  en: MISRA (compliant|rule); Helix QAC; LDRA
  es: (reglas|normas) MISRA; Helix QAC; LDRA
board-bring-up:
  en: (bring-up|bringup) (PCB|prototype|SoC|silicon|BSP); (bring|brought) new board firmware; first (power-on|boot) board; board support package
  es: bring-up; (arranque|validación) (placas nuevas|prototipos PCB); primer encendido placa; BSP placa
bare-metal-programming:
  en: bare-metal (firmware|driver|STM32|microcontroller|ARM); register-level; linker script; interrupt service routine; startup code microcontroller
  es: (firmware|drivers) bare metal; nivel registros microcontrolador; linker script; rutinas interrupción; firmware sin sistema operativo
hardware-in-the-loop-testing:
  en: dSPACE; VeriStand; Speedgoat; OPAL-RT; SIL HIL; HIL (bench|rig)
  es: dSPACE; VeriStand; Speedgoat; OPAL-RT; (banco|bancos) HIL
logic-analyser:
  en: Saleae; (capture|decode|probe) (SPI|I2C|UART); protocol (analyzer|analyser)
  es: Saleae; (capturar|decodificar) (SPI|I2C|UART); analizador protocolos
functional-safety:
  en: ASIL; IEC (61508|61511|62304); ISO 13849; EN 50128; DO-178C; SIL (2|3|4) safety; safety integrity level; FMEDA; HARA safety
  es: ASIL; IEC (61508|61511|62304); ISO 13849; 50128; DO-178C; (nivel|certificación) SIL; FMEDA
iso-26262:
  en: ASIL; automotive functional safety; HARA (safety|automotive)
  es: ASIL; seguridad funcional automoción
do-178c:
  en: DO-178B; ED-12C; DAL avionics; airborne software certification
  es: DO-178B; ED-12C; DAL aviónica; certificación software (embarcado|aviónica)
signal-processing:
  en: FFT; (FIR|IIR|Kalman|digital) filter; DSP (algorithm|filter|audio|FPGA|firmware); spectral analysis; beamforming; wavelet; demodulation
  es: FFT; filtros (FIR|IIR|Kalman|digitales); DSP (algoritmos|audio|FPGA); análisis espectral; transformada Fourier; tratamiento (señal|señales)
fpga:
  en: Vivado; Quartus; Xilinx; Zynq; timing closure RTL
  es: Vivado; Quartus; Xilinx; Zynq
iot:
  en: connected (device|sensor); MQTT; LoRaWAN; NB-IoT; sensor telemetry gateway; Sigfox
  es: (dispositivos|sensores) conectados; MQTT; LoRaWAN; NB-IoT; sensórica telemetría; Sigfox

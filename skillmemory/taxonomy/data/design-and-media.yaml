# User experience
- slug: ux-design
  kind: practice
  en: [UX design, user experience design, UX, user experience]
  es: [Diseño UX, diseño de experiencia de usuario, experiencia de usuario]
  everyday: [user experience, experiencia de usuario]
  related: [ui-design]
- slug: ui-design
  kind: practice
  en: [UI design, user interface design, interface design]
  es: [Diseño UI, diseño de interfaces, diseño de interfaces de usuario]
  related: [ux-design, graphic-design]
- slug: ux-ui-design
  kind: practice
  en: [UX/UI design, UI/UX design, UX/UI, UI/UX, digital product design]
  es: [Diseño UX/UI, diseño UI/UX, diseño de producto digital]
  implies: [ux-design, ui-design]
- slug: user-research
  kind: practice
  en: [User research, UX research, design research]
  es: [Investigación de usuarios, investigación UX]
  broader: [ux-design]
- slug: usability-testing
  kind: practice
  en: [Usability testing, user testing, usability studies]
  es: [Pruebas de usabilidad, test de usabilidad, pruebas con usuarios, test con usuarios]
  broader: [user-research]
  implies: [user-research]
- slug: user-personas
  kind: practice
  en: [User personas, persona development]
  es: [Definición de user personas]
  broader: [user-research]
- slug: heuristic-evaluation
  kind: practice
  en: [Heuristic evaluation]
  es: [Evaluación heurística, análisis heurístico]
  broader: [user-research]
- slug: interaction-design
  kind: practice
  en: [Interaction design, IxD]
  es: [Diseño de interacción]
  broader: [ux-design]
  implies: [ux-design]
- slug: user-flows
  kind: practice
  en: [User flows]
  es: [Flujos de usuario]
  broader: [interaction-design]
- slug: information-architecture
  kind: practice
  en: [Information architecture]
  es: [Arquitectura de la información]
  broader: [ux-design]
- slug: wireframing
  kind: practice
  en: [Wireframing, wireframes]
  es: [Wireframes, creación de wireframes]
  broader: [ux-design]
  related: [ui-prototyping]
- slug: ui-prototyping
  kind: practice
  en: [Interface prototyping, interactive prototypes, high-fidelity prototypes, prototyping, UI prototyping]
  es: [Prototipado de interfaces, prototipos interactivos, prototipado]
  everyday: [prototyping, prototipado]
  broader: [ux-design]
- slug: mockups
  kind: practice
  en: [Design mockups, mockups]
  es: [Mockups, creación de mockups]
  broader: [ui-design]
  related: [wireframing]
- slug: journey-mapping
  kind: practice
  en: [Journey mapping, customer journey mapping, user journeys, journey maps]
  es: [Mapas de experiencia, mapas de customer journey, mapeo del viaje del cliente]
  broader: [ux-design]
- slug: user-centered-design
  kind: practice
  en: [User-centered design, user-centred design, human-centered design, human-centred design, user-centric design]
  es: [Diseño centrado en el usuario, diseño centrado en las personas]
  broader: [ux-design]
  related: [design-thinking]
- slug: design-thinking
  kind: practice
  en: [Design thinking]
  es: [Design thinking, pensamiento de diseño]
  related: [user-centered-design]
- slug: service-design
  kind: practice
  en: [Service design]
  es: [Diseño de servicios]
  everyday: [Service design]
  related: [ux-design, design-thinking]
- slug: design-systems
  kind: practice
  en: [Design systems]
  es: [Sistemas de diseño, design systems]
  broader: [ui-design]
- slug: web-design
  kind: practice
  en: [Web design, website design, designing websites]
  es: [Diseño web, diseño de páginas web, diseño de sitios web]
  broader: [ui-design]
- slug: web-accessibility
  kind: practice
  en: [Web accessibility, a11y, WCAG, Web Content Accessibility Guidelines, accessibility best practices]
  es: [Accesibilidad web]
  related: [web-design]
- slug: accessibility-testing
  kind: practice
  en: [Accessibility testing]
  es: [Pruebas de accesibilidad]
  broader: [web-accessibility]
- slug: ux-writing
  kind: practice
  en: [UX writing, content design, microcopy]
  es: [UX writing, redacción UX]
  broader: [ux-design]
- slug: ui-design-tools
  kind: tool
  en: [Interface design tools, prototyping tools, wireframing tools, UI/UX design tools]
  es: [Herramientas de prototipado, herramientas de diseño de interfaces]
  broader: [ui-design]
- slug: design-handoff
  kind: practice
  en: [Design handoff, developer handoff]
  es: [Entrega de diseños a desarrollo]
  broader: [ui-design]
- slug: figma
  kind: tool
  en: [Figma]
  es: [Figma]
  broader: [ui-design-tools]
  implies: [ui-design-tools]
- slug: sketch
  kind: tool
  en: [Sketch, Sketch app]
  es: [Sketch]
  everyday: [Sketch]
  broader: [ui-design-tools]
  implies: [ui-design-tools]
- slug: adobe-xd
  kind: tool
  en: [Adobe XD]
  es: [Adobe XD]
  broader: [ui-design-tools]
  implies: [ui-design-tools]
- slug: invision
  kind: tool
  en: [InVision]
  es: [InVision]
  broader: [ui-design-tools]
  implies: [ui-design-tools]
- slug: axure
  kind: tool
  en: [Axure, Axure RP]
  es: [Axure]
  broader: [ui-design-tools]
  implies: [ui-design-tools]
- slug: zeplin
  kind: tool
  en: [Zeplin]
  es: [Zeplin]
  broader: [ui-design-tools]
- slug: framer
  kind: tool
  en: [Framer]
  es: [Framer]
  everyday: [Framer]
  broader: [ui-design-tools]
  implies: [ui-design-tools]
- slug: balsamiq
  kind: tool
  en: [Balsamiq]
  es: [Balsamiq]
  broader: [ui-design-tools]
  implies: [ui-design-tools]

# Graphic design
- slug: graphic-design
  kind: practice
  en: [Graphic design, visual design, designing graphics]
  es: [Diseño gráfico, diseño visual, diseño de piezas gráficas, creación de piezas gráficas, piezas gráficas]
  everyday: [piezas gráficas]
- slug: multimedia-design
  kind: practice
  en: [Multimedia design]
  es: [Diseño multimedia]
  related: [graphic-design]
- slug: digital-design
  kind: practice
  en: [Digital design]
  es: [Diseño digital]
  broader: [graphic-design]
- slug: social-media-graphics
  kind: practice
  en: [Social media graphics]
  es: [Creatividades para redes sociales, diseño para redes sociales]
  broader: [digital-design]
- slug: email-design
  kind: practice
  en: [Email design]
  es: [Diseño de emails]
  broader: [digital-design]
- slug: visual-identity-design
  kind: practice
  en: [Visual identity design, brand identity design, corporate identity design, brand design]
  es: [Diseño de identidad visual, diseño de identidad corporativa, diseño de marca, identidad visual]
  broader: [graphic-design]
  implies: [graphic-design]
- slug: logo-design
  kind: practice
  en: [Logo design, designing logos]
  es: [Diseño de logotipos, diseño de logos]
  broader: [visual-identity-design]
  implies: [graphic-design]
- slug: design-principles
  kind: knowledge
  en: [Visual design principles, design principles, graphic design principles]
  es: [Principios de diseño gráfico, fundamentos del diseño gráfico]
  everyday: [design principles]
  broader: [graphic-design]
- slug: visual-communication
  kind: knowledge
  en: [Visual communication]
  es: [Comunicación visual]
  broader: [graphic-design]
- slug: print-design
  kind: practice
  en: [Print design, brochure design, designing print materials]
  es: [Diseño para impresión, diseño de folletos, diseño de material impreso]
  broader: [graphic-design]
  implies: [graphic-design]
  related: [page-layout]
- slug: typography
  kind: knowledge
  en: [Typography]
  es: [Tipografía]
  broader: [graphic-design]
- slug: color-theory
  kind: knowledge
  en: [Color theory, colour theory]
  es: [Teoría del color]
  broader: [graphic-design]
- slug: page-layout
  kind: practice
  en: [Page layout, editorial design, desktop publishing, publication design, typesetting, layout design]
  es: [Diseño editorial, maquetación, maquetación editorial, diagramación, autoedición]
  everyday: [maquetación]
  broader: [graphic-design]
- slug: packaging-design
  kind: practice
  en: [Packaging design]
  es: [Diseño de packaging, diseño de envases, diseño de empaques]
  broader: [graphic-design]
- slug: infographics
  kind: practice
  en: [Infographic design, infographics]
  es: [Diseño de infografías, infografías]
  broader: [graphic-design]
  related: [data-visualization]
- slug: illustration
  kind: practice
  en: [Illustration, digital illustration]
  es: [Ilustración, ilustración digital]
  everyday: [Illustration]
  broader: [graphic-design]
- slug: character-design
  kind: practice
  en: [Character design]
  es: [Diseño de personajes]
  broader: [illustration]
- slug: concept-art
  kind: practice
  en: [Concept art]
  es: [Arte conceptual]
  broader: [illustration]
- slug: drawing
  kind: practice
  en: [Freehand drawing, sketching, hand drawing, hand sketching]
  es: [Dibujo a mano alzada, dibujo artístico, bocetado]
  everyday: [sketching]
  related: [illustration]
- slug: art-direction
  kind: practice
  en: [Art direction]
  es: [Dirección de arte, dirección artística]
  related: [creative-direction, graphic-design]
- slug: mood-boards
  kind: practice
  en: [Mood boards]
  es: [Moodboards, paneles de inspiración]
  broader: [art-direction]
- slug: creative-direction
  kind: practice
  en: [Creative direction]
  es: [Dirección creativa]
  related: [art-direction]
- slug: prepress
  kind: practice
  en: [Prepress, preparing print-ready files, print-ready artwork, artworking]
  es: [Preimpresión, artes finales, preprensa, preparación de archivos para imprenta]
  broader: [print-production]
- slug: print-production
  kind: practice
  en: [Print production, commercial printing]
  es: [Producción gráfica, artes gráficas]
  related: [graphic-design]
- slug: digital-printing
  kind: practice
  en: [Digital printing]
  es: [Impresión digital]
  broader: [print-production]
- slug: large-format-printing
  kind: practice
  en: [Large-format printing, wide-format printing]
  es: [Impresión en gran formato, impresión de gran formato, gigantografía]
  broader: [digital-printing]
  implies: [digital-printing]
- slug: offset-printing
  kind: practice
  en: [Offset printing, lithographic printing]
  es: [Impresión offset]
  broader: [print-production]
- slug: screen-printing
  kind: practice
  en: [Screen printing, silk screening]
  es: [Serigrafía]
  broader: [print-production]
- slug: sign-making
  kind: practice
  en: [Sign making, signwriting]
  es: [Rotulación, rotulación con vinilo]
  broader: [print-production]
- slug: vehicle-wrapping
  kind: practice
  en: [Vehicle wrapping, vehicle wraps, vehicle graphics]
  es: [Rotulación de vehículos, ploteo vehicular]
  broader: [sign-making]
- slug: sign-installation
  kind: practice
  en: [Sign installation, sign fitting, signage installation]
  es: [Montaje de rótulos, instalación de rótulos, instalación de señalética]
  broader: [sign-making]
- slug: print-finishing
  kind: practice
  en: [Print finishing, bindery work]
  es: [Acabados de artes gráficas, postimpresión, acabados gráficos]
  broader: [print-production]
  related: [bookbinding]
- slug: colour-management
  kind: practice
  en: [Colour management, color management]
  es: [Gestión del color]
  broader: [print-production]
- slug: bookbinding
  kind: practice
  en: [Bookbinding]
  es: [Encuadernación]
  broader: [print-production]
- slug: vinyl-cutters
  kind: equipment
  en: [Vinyl cutters, cutting plotter]
  es: [Plóter de corte, plotter de corte]
  broader: [sign-making]
- slug: design-software
  kind: tool
  en: [Graphic design software, design software, design tools, graphic design tools]
  es: [Programas de diseño gráfico, programas de diseño, herramientas de diseño, software de diseño gráfico]
  everyday: [design software, design tools, programas de diseño, herramientas de diseño]
  broader: [graphic-design]
- slug: icon-design
  kind: practice
  en: [Icon design, iconography]
  es: [Diseño de iconos, iconografía]
  broader: [graphic-design]
- slug: poster-design
  kind: practice
  en: [Poster design]
  es: [Cartelería, diseño de carteles]
  everyday: [Cartelería]
  broader: [graphic-design]
  implies: [graphic-design]
- slug: adobe-creative-cloud
  kind: tool
  en: [Adobe Creative Cloud, Adobe Creative Suite, Adobe CC, Adobe suite, Creative Suite, Creative Cloud]
  es: [Adobe Creative Cloud, paquete Adobe, suite Adobe]
  broader: [design-software]
  implies: [design-software]
- slug: photoshop
  kind: tool
  en: [Adobe Photoshop, Photoshop]
  es: [Adobe Photoshop]
  broader: [adobe-creative-cloud]
  implies: [design-software, photo-editing]
- slug: illustrator
  kind: tool
  en: [Adobe Illustrator, Illustrator]
  es: [Adobe Illustrator]
  everyday: [Illustrator]
  broader: [adobe-creative-cloud]
  implies: [design-software]
- slug: indesign
  kind: tool
  en: [Adobe InDesign, InDesign]
  es: [Adobe InDesign]
  broader: [adobe-creative-cloud]
  implies: [design-software, page-layout]
- slug: quarkxpress
  kind: tool
  en: [QuarkXPress]
  es: [QuarkXPress]
  broader: [design-software]
  related: [indesign]
  implies: [design-software]
- slug: lightroom
  kind: tool
  en: [Adobe Lightroom, Lightroom]
  es: [Adobe Lightroom]
  broader: [adobe-creative-cloud]
  implies: [photo-editing]
- slug: canva
  kind: tool
  en: [Canva]
  es: [Canva]
  broader: [design-software]
- slug: coreldraw
  kind: tool
  en: [CorelDRAW, Corel]
  es: [CorelDRAW]
  broader: [design-software]
  implies: [design-software]
- slug: gimp
  kind: tool
  en: [GIMP]
  es: [GIMP]
  broader: [design-software]
  implies: [photo-editing, design-software]
- slug: procreate
  kind: tool
  en: [Procreate]
  es: [Procreate]
  everyday: [Procreate]
  broader: [design-software]
  implies: [design-software]

# Photography, video and sound
- slug: photography
  kind: practice
  en: [Photography, professional photography, taking photographs, digital photography]
  es: [Fotografía, fotografía profesional, fotografía digital, toma de fotografías]
  everyday: [Photography, Fotografía]
- slug: product-photography
  kind: practice
  en: [Product photography]
  es: [Fotografía de producto]
  broader: [photography]
  implies: [photography]
- slug: studio-lighting
  kind: practice
  en: [Studio lighting, photographic lighting, video lighting]
  es: [Iluminación de estudio, iluminación fotográfica]
  broader: [photography]
  related: [videography]
- slug: photo-editing
  kind: practice
  en: [Photo editing, image editing, photo retouching, retouching]
  es: [Edición de imágenes, retoque fotográfico, edición fotográfica, edición de fotos, retoque digital]
  broader: [photography]
- slug: video-production
  kind: practice
  en: [Video production, audiovisual production, producing videos, video creation]
  es: [Producción audiovisual, producción de vídeo, creación de vídeos, realización de vídeos]
- slug: videography
  kind: practice
  en: [Videography, camera operation, filming, shooting video, video shooting]
  es: [Grabación de vídeo, operación de cámara, filmación, grabar vídeos]
  broader: [video-production]
- slug: video-editing
  kind: practice
  en: [Video editing, editing videos, film editing, video post-production, nonlinear editing, non-linear editing]
  es: [Edición de vídeo, montaje de vídeo, editar vídeos, edición audiovisual, postproducción de vídeo, montaje audiovisual]
  broader: [video-production]
- slug: video-editing-software
  kind: tool
  en: [Video editing software, video editing tools]
  es: [Programas de edición de vídeo, herramientas de edición de vídeo]
  broader: [video-editing]
  implies: [video-editing]
- slug: premiere-pro
  kind: tool
  en: [Adobe Premiere Pro, Premiere Pro, Adobe Premiere, Premiere]
  es: [Adobe Premiere Pro]
  everyday: [Premiere]
  broader: [video-editing-software]
  implies: [video-editing-software]
- slug: final-cut-pro
  kind: tool
  en: [Final Cut Pro, Final Cut, Final Cut Pro X]
  es: [Final Cut Pro]
  broader: [video-editing-software]
  implies: [video-editing-software]
- slug: davinci-resolve
  kind: tool
  en: [DaVinci Resolve]
  es: [DaVinci Resolve]
  broader: [video-editing-software]
  implies: [video-editing-software]
- slug: avid-media-composer
  kind: tool
  en: [Avid Media Composer, Media Composer, Avid]
  es: [Avid Media Composer]
  everyday: [Avid]
  broader: [video-editing-software]
  implies: [video-editing-software]
- slug: capcut
  kind: tool
  en: [CapCut]
  es: [CapCut]
  broader: [video-editing-software]
  implies: [video-editing-software]
- slug: camtasia
  kind: tool
  en: [Camtasia]
  es: [Camtasia]
  broader: [video-editing-software]
  implies: [video-editing-software]
- slug: color-grading
  kind: practice
  en: [Color grading, colour grading, video color correction, color correcting]
  es: [Etalonaje, corrección de color de vídeo]
  broader: [video-production]
- slug: storyboarding
  kind: practice
  en: [Storyboarding, storyboards]
  es: [Storyboard, guion gráfico]
  broader: [video-production]
- slug: live-streaming
  kind: practice
  en: [Live streaming, webcasting, live stream production]
  es: [Retransmisión en directo, transmisión en vivo, streaming en directo]
  broader: [video-production]
- slug: obs-studio
  kind: tool
  en: [OBS Studio, OBS]
  es: [OBS Studio]
  everyday: [OBS]
  broader: [live-streaming]
- slug: broadcast-production
  kind: practice
  en: [Broadcast production, television production, TV production]
  es: [Producción de televisión, producción televisiva, realización de televisión]
  broader: [video-production]
- slug: stage-lighting
  kind: practice
  en: [Stage lighting, theatrical lighting, event lighting]
  es: [Iluminación escénica, iluminación de espectáculos, luminotecnia escénica]
  related: [av-equipment]
- slug: av-equipment
  kind: equipment
  en: [Audiovisual equipment, AV equipment, audiovisual systems, AV systems, audio visual support]
  es: [Equipos audiovisuales, sistemas audiovisuales, medios audiovisuales]
  everyday: [medios audiovisuales]
  related: [live-sound]
- slug: extron
  kind: equipment
  en: [Extron]
  es: [Extron]
  broader: [av-equipment]
- slug: crestron
  kind: equipment
  en: [Crestron]
  es: [Crestron]
  broader: [av-equipment]
- slug: av-installation
  kind: practice
  en: [Audiovisual installation, AV installation]
  es: [Instalación de equipos audiovisuales]
  broader: [av-equipment]
  implies: [av-equipment]
- slug: audio-production
  kind: practice
  en: [Audio production, sound engineering, audio engineering, sound production]
  es: [Producción de audio, ingeniería de sonido, producción de sonido]
- slug: audio-editing
  kind: practice
  en: [Audio editing, sound editing, audio post-production]
  es: [Edición de audio, edición de sonido, postproducción de audio]
  broader: [audio-production]
- slug: live-sound
  kind: practice
  en: [Live sound, live sound mixing, live audio]
  es: [Sonido en directo, sonido en vivo, sonorización de eventos]
  broader: [audio-production]
  implies: [audio-production]
- slug: music-production
  kind: practice
  en: [Music production]
  es: [Producción musical]
  broader: [audio-production]
  implies: [audio-production]
- slug: ableton-live
  kind: tool
  en: [Ableton Live, Ableton]
  es: [Ableton Live]
  broader: [music-production]
- slug: logic-pro
  kind: tool
  en: [Logic Pro]
  es: [Logic Pro]
  broader: [music-production]
- slug: podcasting
  kind: practice
  en: [Podcast production, podcasting]
  es: [Producción de pódcast, podcasting]
  broader: [audio-production]
- slug: pro-tools
  kind: tool
  en: [Pro Tools, Avid Pro Tools]
  es: [Pro Tools]
  broader: [audio-editing]
  implies: [audio-editing]
- slug: adobe-audition
  kind: tool
  en: [Adobe Audition]
  es: [Adobe Audition]
  broader: [audio-editing]
  implies: [audio-editing]
- slug: audacity
  kind: tool
  en: [Audacity]
  es: [Audacity]
  everyday: [Audacity]
  broader: [audio-editing]
  implies: [audio-editing]
- slug: voice-over
  kind: practice
  en: [Voice-over, voice acting]
  es: [Locución, voz en off]
  broader: [audio-production]
- slug: sound-design
  kind: practice
  en: [Sound design]
  es: [Diseño de sonido, diseño sonoro]
  broader: [audio-production]
- slug: audio-mixing
  kind: practice
  en: [Audio mixing, sound mixing]
  es: [Mezcla de audio]
  broader: [audio-production]

# Animation and 3D
- slug: animation
  kind: practice
  en: [Animation, digital animation, computer animation]
  es: [Animación digital, animación por ordenador, animación por computadora]
- slug: motion-graphics
  kind: practice
  en: [Motion graphics, motion design]
  es: [Motion graphics, gráficos animados, grafismo animado]
  broader: [animation]
  implies: [animation]
- slug: after-effects
  kind: tool
  en: [Adobe After Effects, After Effects]
  es: [Adobe After Effects]
  broader: [motion-graphics, adobe-creative-cloud]
- slug: 2d-animation
  kind: practice
  en: [2D animation]
  es: [Animación 2D]
  broader: [animation]
  implies: [animation]
- slug: 3d-animation
  kind: practice
  en: [3D animation]
  es: [Animación 3D]
  broader: [animation]
  implies: [animation]
- slug: visual-effects
  kind: practice
  en: [Visual effects, VFX]
  es: [Efectos visuales, VFX]
  broader: [video-production]
  related: [motion-graphics]
- slug: houdini
  kind: tool
  en: [Houdini]
  es: [Houdini]
  broader: [visual-effects]
- slug: 3d-modeling
  kind: practice
  en: [3D modeling, 3D modelling, 3D design]
  es: [Modelado 3D, diseño 3D, modelado en tres dimensiones]
- slug: 3d-rendering
  kind: practice
  en: [3D rendering, 3D visualization, 3D visualisation]
  es: [Renderizado 3D, renderizado, renders, infografía 3D]
  broader: [3d-modeling]
- slug: blender
  kind: tool
  en: [Blender, Blender 3D]
  es: [Blender]
  everyday: [Blender]
  broader: [3d-modeling]
  implies: [3d-modeling]
- slug: maya
  kind: tool
  en: [Autodesk Maya, Maya]
  es: [Autodesk Maya]
  everyday: [Maya]
  broader: [3d-modeling]
- slug: 3ds-max
  kind: tool
  en: [3ds Max, 3D Studio Max, Autodesk 3ds Max, 3D Max]
  es: [3ds Max]
  broader: [3d-modeling]
  implies: [3d-modeling]
- slug: cinema-4d
  kind: tool
  en: [Cinema 4D, C4D]
  es: [Cinema 4D]
  broader: [3d-modeling]
  implies: [3d-modeling]
- slug: zbrush
  kind: tool
  en: [ZBrush]
  es: [ZBrush]
  broader: [3d-modeling]
  implies: [3d-modeling]
- slug: 3d-texturing
  kind: practice
  en: [3D texturing, texturing]
  es: [Texturizado 3D, texturizado]
  everyday: [texturing, texturizado]
  broader: [3d-modeling]
- slug: substance-painter
  kind: tool
  en: [Substance Painter]
  es: [Substance Painter]
  broader: [3d-texturing]
- slug: v-ray
  kind: tool
  en: [V-Ray]
  es: [V-Ray]
  broader: [3d-rendering]
  implies: [3d-rendering]
- slug: rendering-software
  kind: tool
  en: [Rendering software]
  es: [Programas de renderizado]
  broader: [3d-rendering]
  implies: [3d-rendering]
- slug: architectural-visualisation
  kind: practice
  en: [Architectural visualisation, architectural visualization]
  es: [Infoarquitectura, visualización arquitectónica]
  broader: [3d-rendering]
  implies: [3d-rendering]
- slug: lumion
  kind: tool
  en: [Lumion]
  es: [Lumion]
  broader: [rendering-software]
  implies: [rendering-software]
- slug: enscape
  kind: tool
  en: [Enscape]
  es: [Enscape]
  broader: [rendering-software]
  implies: [rendering-software]
- slug: keyshot
  kind: tool
  en: [KeyShot]
  es: [KeyShot]
  broader: [rendering-software]
  implies: [rendering-software]

# Interiors, products and fashion
- slug: interior-design
  kind: practice
  en: [Interior design, designing interiors]
  es: [Diseño de interiores, interiorismo]
- slug: space-planning
  kind: practice
  en: [Space planning]
  es: [Distribución de espacios]
  broader: [interior-design]
- slug: interior-decoration
  kind: practice
  en: [Interior decorating, interior decoration, home decorating]
  es: [Decoración de interiores]
  broader: [interior-design]
- slug: kitchen-design
  kind: practice
  en: [Kitchen design, designing kitchens, kitchen and bath design]
  es: [Diseño de cocinas, proyectos de cocinas]
  broader: [interior-design]
- slug: ff-and-e
  kind: practice
  en: ["FF&E", "furniture, fixtures and equipment"]
  es: ["FF&E"]
  broader: [interior-design]
- slug: finish-selection
  kind: practice
  en: [Finish selection, materials and finishes]
  es: [Selección de materiales y acabados]
  broader: [interior-design]
- slug: industrial-design
  kind: practice
  en: [Industrial design]
  es: [Diseño industrial]
  related: [3d-modeling]
- slug: furniture-design
  kind: practice
  en: [Furniture design]
  es: [Diseño de muebles, diseño de mobiliario]
  related: [industrial-design, interior-design]
- slug: exhibition-design
  kind: practice
  en: [Exhibition design, exhibit design, trade show booth design]
  es: [Diseño de stands, diseño de exposiciones, arquitectura efímera]
  related: [interior-design]
- slug: product-design
  kind: practice
  en: [Product design]
  es: [Diseño de producto]
  related: [industrial-design, ux-design]
- slug: fashion-design
  kind: practice
  en: [Fashion design, apparel design, clothing design]
  es: [Diseño de moda, diseño de indumentaria, diseño de prendas]
- slug: pattern-making
  kind: practice
  en: [Garment pattern making, pattern cutting, pattern making]
  es: [Patronaje, moldería textil]
  broader: [fashion-design]
- slug: textile-design
  kind: practice
  en: [Textile design]
  es: [Diseño textil]
  broader: [fashion-design]
- slug: tech-packs
  kind: practice
  en: [Tech packs, technical packages]
  es: [Fichas técnicas de prendas]
  broader: [fashion-design]
- slug: trend-research
  kind: practice
  en: [Trend research, trend forecasting]
  es: [Investigación de tendencias, coolhunting]
  broader: [fashion-design]
- slug: garment-fitting
  kind: practice
  en: [Garment fitting, fit samples, fit sessions]
  es: [Pruebas de prendas]
  broader: [fashion-design]

# Writing and publishing
- slug: content-creation
  kind: practice
  en: [Content creation, creating content, content production, digital content creation, content development, content generation, digital content, producing content]
  es: [Creación de contenidos, generación de contenidos, producción de contenidos, crear contenido, contenidos digitales, elaboración de contenidos, desarrollo de contenidos]
  everyday: [digital content]
  related: [content-marketing, copywriting]
- slug: multimedia-production
  kind: practice
  en: [Multimedia production, media production]
  es: [Producción multimedia]
  broader: [content-creation]
  related: [video-production]
- slug: content-management
  kind: practice
  en: [Content management, updating content, web content management]
  es: [Gestión de contenidos, gestión de contenidos web]
  related: [cms, content-creation]
- slug: media-asset-management
  kind: practice
  en: [Media asset management, digital asset management]
  es: [Gestión de activos digitales]
  broader: [content-management]
- slug: copywriting
  kind: practice
  en: [Copywriting, writing copy, advertising copy, marketing copy]
  es: [Redacción publicitaria, copywriting, redacción de copys, redacción de textos publicitarios]
  broader: [content-creation]
  related: [content-writing]
- slug: content-writing
  kind: practice
  en: [Content writing, writing articles, blog writing, writing blog posts, blogging, web content writing, writing for the web, website content]
  es: [Redacción de contenidos, redacción de artículos, redacción de blogs]
  broader: [content-creation]
  implies: [content-creation]
- slug: journalism
  kind: practice
  en: [Journalism, news reporting, news writing]
  es: [Periodismo, redacción periodística, redacción de noticias]
- slug: fact-checking
  kind: practice
  en: [Fact-checking]
  es: [Verificación de hechos, fact-checking]
  broader: [journalism]
- slug: interviewing-sources
  kind: practice
  en: [Interviewing sources]
  es: [Entrevistas periodísticas]
  broader: [journalism]
- slug: copy-editing
  kind: practice
  en: [Copy editing, text editing, editing, editing copy, content editing]
  es: [Edición de textos, corrección de estilo]
  everyday: [editing]
  related: [proofreading]
- slug: proofreading
  kind: practice
  en: [Proofreading]
  es: [Corrección de textos, corrección ortotipográfica, revisión de textos, corrección de pruebas]
  related: [copy-editing]
- slug: ap-style
  kind: knowledge
  en: [AP style, AP Stylebook, Associated Press style]
  es: [Estilo AP]
  broader: [copy-editing]
- slug: style-guides
  kind: knowledge
  en: [Style guides]
  es: [Guías de estilo, libro de estilo]
  broader: [copy-editing]
- slug: scriptwriting
  kind: practice
  en: [Scriptwriting, screenwriting, writing video scripts]
  es: [Escritura de guiones, redacción de guiones, guionización]
  broader: [video-production]
  related: [creative-writing]
- slug: cinematography
  kind: practice
  en: [Cinematography]
  es: [Dirección de fotografía]
  broader: [video-production]
- slug: subtitling
  kind: practice
  en: [Subtitling, captioning]
  es: [Subtitulado, subtitulación]
  broader: [video-production]
- slug: post-production
  kind: practice
  en: [Post-production]
  es: [Posproducción, postproducción]
  broader: [video-production]
  related: [video-editing]
- slug: creative-writing
  kind: practice
  en: [Creative writing]
  es: [Escritura creativa]
  related: [scriptwriting]
- slug: ghostwriting
  kind: practice
  en: [Ghostwriting]
  es: [Escritura por encargo]
  broader: [content-writing]
- slug: performing-arts
  kind: practice
  en: [Performing arts]
  es: [Artes escénicas]
- slug: theatre
  kind: practice
  en: [Theatre, theater]
  es: [Teatro]
  everyday: [Theatre, theater, Teatro]
  broader: [performing-arts]
  implies: [performing-arts]
- slug: piano
  kind: practice
  en: [Piano]
  es: [Piano]
  everyday: [Piano]
  broader: [performing-arts]
- slug: guitar
  kind: practice
  en: [Guitar]
  es: [Guitarra]
  broader: [performing-arts]
- slug: singing
  kind: practice
  en: [Singing]
  es: [Canto]
  everyday: [Canto, Singing]
  broader: [performing-arts]

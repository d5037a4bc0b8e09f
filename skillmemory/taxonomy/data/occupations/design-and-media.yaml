- slug: graphic-designer
  en: [Graphic designer, visual designer, graphic artist, digital designer, brand designer, marketing designer, multimedia designer, graphic design specialist, graphic design intern, creative designer, graphics specialist, packaging designer, layout designer]
  es: [Diseñador gráfico, diseñadora gráfica, diseñador gráfico y multimedia, diseñador visual, diseñadora visual, diseñador digital, diseñadora digital, diseñador multimedia, creativo gráfico, técnico de diseño gráfico, diseñador editorial, diseñador de packaging, diagramador, empleado de diseño gráfico, ayudante de diseño gráfico, auxiliar de diseño gráfico, becario de diseño gráfico]
  main: graphic-design
  always: [graphic-design, design-principles, visual-communication, typography, color-theory, page-layout, print-design, digital-design, photo-editing, marketing-materials, poster-design, logo-design, brand-guidelines, design-software, creativity, attention-to-detail, meeting-deadlines, adobe-creative-cloud, photoshop, illustrator, computer-literacy, communication, teamwork, time-management, mockups]
  often: [indesign, visual-identity-design, brand-identity, social-media-graphics, prepress, print-production, infographics, icon-design, illustration, email-design, slide-design, creative-briefs, mood-boards, content-creation, client-communication, figma, canva, point-of-sale-materials, drawing, multitasking, adobe-acrobat, macos, brainstorming, storytelling, marketing-campaigns, advertising, social-media-content, social-media-platforms, client-presentations, presenting, proofreading, media-asset-management, digital-printing, multimedia-design, trend-research, cross-functional-collaboration, working-independently, organisation, prioritisation, working-under-pressure, problem-solving, powerpoint, microsoft-office]
  sometimes: [packaging-design, web-design, ui-design, ux-design, motion-graphics, after-effects, video-editing, premiere-pro, photography, product-photography, 3d-modeling, blender, cinema-4d, coreldraw, large-format-printing, sign-making, screen-printing, colour-management, art-direction, html, css, wordpress, social-media-management, copywriting, generative-ai, midjourney, agency-experience, fine-arts, english, creative-direction, creative-strategy, storyboarding, animation, 2d-animation, video-production, short-form-video, video-editing-software, lightroom, landing-pages, responsive-design, wireframing, ui-prototyping, design-systems, web-accessibility, cms, offset-printing, print-finishing, vinyl-cutters, outdoor-advertising, exhibition-design, data-visualization, 3d-rendering, digital-marketing, project-management, supplier-management]
- slug: art-director
  en: [Art director, creative director, design director, head of design, head of creative, creative lead, creative manager, multimedia art director]
  es: [Director de arte, directora de arte, director creativo, directora creativa, responsable de diseño gráfico, supervisor creativo, jefe de diseño gráfico]
  main: art-direction
  always: [art-direction, creative-direction, creative-strategy, creative-briefs, graphic-design, design-principles, visual-communication, typography, color-theory, mood-boards, brand-identity, brand-guidelines, marketing-campaigns, design-software, brainstorming, giving-feedback, presenting, creativity, storytelling, meeting-deadlines]
  often: [adobe-creative-cloud, photoshop, illustrator, indesign, figma, visual-identity-design, digital-design, print-design, advertising, storyboarding, video-production, photography, social-media-content, print-production, client-presentations, agency-experience, leadership, people-management, mentoring, project-management, cross-functional-collaboration]
  sometimes: [motion-graphics, after-effects, premiere-pro, illustration, packaging-design, web-design, ui-design, design-systems, 3d-modeling, copywriting, scriptwriting, brand-management, event-marketing, exhibition-design, outdoor-advertising, budgeting, agency-management, business-development, generative-ai, english]
- slug: ux-ui-designer
  en: [UX/UI designer, UI/UX designer, UX designer, user experience designer, UI designer, user interface designer, product designer, digital product designer, interaction designer, experience designer, UX architect, UX lead]
  es: [Diseñador UX/UI, diseñadora UX/UI, diseñador UI/UX, diseñador UX, diseñadora UX, diseñador UI, diseñadora UI, diseñador de experiencia de usuario, diseñadora de experiencia de usuario, diseñador de producto digital, diseñadora de producto digital, diseñador de interfaces]
  main: ux-design
  always: [ux-design, ui-design, ux-ui-design, wireframing, ui-prototyping, mockups, user-flows, interaction-design, information-architecture, user-centered-design, design-principles, design-handoff, ui-design-tools, responsive-design, typography, cross-functional-collaboration, presenting, problem-solving, creativity]
  often: [figma, user-research, usability-testing, user-personas, journey-mapping, design-systems, design-thinking, heuristic-evaluation, web-accessibility, web-design, product-design, product-discovery, graphic-design, icon-design, color-theory, competitor-analysis, requirements-gathering, facilitation, stakeholder-management, agile, jira, miro, adobe-creative-cloud, photoshop, illustrator]
  sometimes: [sketch, adobe-xd, invision, axure, framer, zeplin, webflow, html, css, javascript, ux-writing, service-design, accessibility-testing, ab-testing, product-analytics, hotjar, conversion-optimisation, motion-graphics, after-effects, illustration, data-visualization, ecommerce, saas, fintech, mentoring, english]
- slug: ux-researcher
  en: [UX researcher, user researcher, user experience researcher, design researcher, usability analyst]
  es: [Investigador UX, investigadora UX, investigador de usuarios, investigadora de usuarios, analista de usabilidad]
  main: user-research
  always: [user-research, usability-testing, qualitative-research, research-methods, survey-design, user-personas, journey-mapping, user-centered-design, generating-insights, synthesis, report-writing, presenting, active-listening, stakeholder-management, cross-functional-collaboration]
  often: [quantitative-research, heuristic-evaluation, product-discovery, design-thinking, information-architecture, facilitation, focus-groups, field-research, data-analysis, competitor-analysis, storytelling, ux-design, figma, miro, agile]
  sometimes: [statistics, ab-testing, experimental-design, product-analytics, qualtrics, hotjar, nvivo, spss, r, python, sql, service-design, accessibility-testing, wireframing, ui-prototyping, market-research, psychology, anthropology, mentoring, english]
- slug: web-designer
  en: [Web designer, website designer, graphic and web designer, website design specialist, Webflow designer, WordPress designer]
  es: [Diseñador web, diseñadora web, diseñador de páginas web, diseñadora de páginas web, diseñador gráfico y web, diseñadora gráfica y web]
  main: web-design
  always: [web-design, responsive-design, ui-design, digital-design, mockups, landing-pages, typography, color-theory, design-principles, photo-editing, design-software, cms, creativity]
  often: [html, css, wordpress, elementor, figma, photoshop, illustrator, adobe-creative-cloud, wireframing, ui-prototyping, ux-design, information-architecture, graphic-design, on-page-seo, website-maintenance, content-management, brand-guidelines, email-design, client-communication]
  sometimes: [javascript, php, bootstrap, webflow, wix, squarespace, shopify, woocommerce, prestashop, web-accessibility, web-performance, seo, google-analytics, conversion-optimisation, design-systems, logo-design, motion-graphics, copywriting, adobe-xd, agency-experience]
- slug: copywriter
  en: [Copywriter, content writer, marketing copywriter, creative copywriter, digital copywriter, email copywriter, SEO copywriter, SEO writer, blog writer, web writer, freelance writer, marketing writer]
  es: [Redactor de contenidos, redactora de contenidos, redactor publicitario, redactora publicitaria, redactor creativo, redactora creativa, redactor SEO, redactora SEO, redactor web, redactora web, copy creativo]
  main: copywriting
  always: [copywriting, content-writing, content-creation, proofreading, copy-editing, brand-voice, spelling-and-grammar, written-communication, internet-research, storytelling, creativity, meeting-deadlines, communication, attention-to-detail, research, computer-literacy, word-processing, time-management, working-independently, brainstorming, brand-messaging, brand-guidelines, teamwork]
  often: [seo, keyword-optimisation, keyword-research, content-marketing, social-media-content, email-marketing, newsletters, landing-pages, style-guides, creative-briefs, marketing-campaigns, marketing-materials, editorial-calendar, cms, wordpress, marketing, digital-marketing, content-management, on-page-seo, social-media-platforms, buyer-personas, fact-checking, digital-campaigns, marketing-communications, brand-awareness, google-docs, microsoft-word, microsoft-office, cross-functional-collaboration, client-communication, presenting, organisation, creative-writing, working-under-pressure, competitor-analysis]
  sometimes: [content-strategy, creative-strategy, advertising, scriptwriting, ux-writing, white-papers, case-studies, ghostwriting, press-releases, product-listings, direct-marketing, technical-writing, journalism, interviewing-sources, ap-style, ab-testing, semrush, google-analytics, hubspot, translation, generative-ai, agency-experience, b2b-marketing, english, marketing-analytics, web-analytics, canva, corporate-communications, public-relations, internal-communications, social-media-management, thought-leadership, conversion-optimisation, inbound-marketing, localisation, html, ahrefs, market-research, communication-studies, project-management, stakeholder-management, product-launches, paid-social]
- slug: journalist
  en: [Journalist, reporter, news reporter, staff writer, news writer, correspondent, multimedia journalist, news editor, news producer]
  es: [Periodista, reportero, reportera, redactor periodístico, redactor de noticias, redactora de noticias, redactor de informativos, redactor jefe, redactora jefa, corresponsal, cronista]
  main: journalism
  always: [journalism, interviewing-sources, fact-checking, content-writing, content-creation, copy-editing, proofreading, research, style-guides, spelling-and-grammar, storytelling, written-communication, communication, meeting-deadlines]
  often: [cms, digital-media, seo, social-media-content, social-media-platforms, multimedia-production, photography, video-editing, media-monitoring, scriptwriting, professional-networking, critical-thinking, working-under-pressure, communication-studies, wordpress]
  sometimes: [broadcast-production, videography, voice-over, podcasting, audio-editing, live-streaming, ap-style, newsletters, page-layout, indesign, premiere-pro, data-analysis, data-visualization, web-analytics, press-releases, corporate-communications, public-speaking, people-management, driving-licence-b, english]
- slug: copy-editor
  en: [Copy editor, proofreader, editor and proofreader, managing editor, content editor, sub-editor, editorial assistant, production editor, book editor, assistant editor]
  es: [Corrector de textos, correctora de textos, corrector de estilo, correctora de estilo, corrector ortotipográfico, editor de textos, editora de textos, editor de contenidos, editora de contenidos, editor de mesa, asistente editorial, coordinador editorial]
  main: copy-editing
  always: [copy-editing, proofreading, style-guides, spelling-and-grammar, written-communication, reading-comprehension, document-review, attention-to-detail, meeting-deadlines, word-processing, microsoft-word, internet-research]
  often: [fact-checking, content-writing, content-creation, content-management, cms, editorial-calendar, giving-feedback, brand-voice, project-coordination, adobe-acrobat, copywriting, page-layout, print-production, seo, google-docs]
  sometimes: [ap-style, indesign, wordpress, journalism, content-strategy, newsletters, ghostwriting, creative-writing, technical-writing, scientific-writing, medical-writing, translation, post-editing, subtitling, latex, html, people-management, budgeting, philology, english]
- slug: content-creator
  en: [Content creator, digital content creator, social media content creator, UGC creator, video content creator, creative content developer, digital content producer, content producer]
  es: [Creador de contenido, creadora de contenido, creador de contenidos, creadora de contenidos, creador de contenido digital, generador de contenido, productor de contenidos]
  main: content-creation
  always: [content-creation, social-media-content, social-media-platforms, social-media-trends, short-form-video, video-editing, videography, photo-editing, video-editing-software, instagram, storytelling, creativity]
  often: [tiktok, youtube, instagram-reels, instagram-stories, capcut, canva, premiere-pro, photography, video-production, scriptwriting, copywriting, subtitling, editorial-calendar, social-media-management, audience-engagement, social-media-analytics, social-media-graphics, user-generated-content, brand-voice, studio-lighting]
  sometimes: [photoshop, lightroom, after-effects, final-cut-pro, motion-graphics, graphic-design, product-photography, live-streaming, podcasting, voice-over, drones, influencer-marketing, paid-social, content-strategy, content-writing, seo, email-marketing, public-speaking, generative-ai, english]
- slug: video-editor
  en: [Video editor, film editor, finishing editor, offline editor, post-production editor, assistant video editor, YouTube editor]
  es: [Editor de vídeo, editora de vídeo, montador de vídeo, montadora de vídeo, editor audiovisual, editora audiovisual, montador audiovisual, técnico de postproducción, postproductor]
  main: video-editing
  always: [video-editing, video-editing-software, post-production, video-production, audio-editing, color-grading, subtitling, storytelling, content-creation, creativity, attention-to-detail, meeting-deadlines]
  often: [premiere-pro, after-effects, photoshop, adobe-creative-cloud, davinci-resolve, motion-graphics, audio-mixing, sound-design, short-form-video, social-media-content, media-asset-management, videography, youtube, photo-editing, client-communication]
  sometimes: [final-cut-pro, avid-media-composer, capcut, adobe-audition, pro-tools, illustrator, visual-effects, 2d-animation, 3d-animation, cinema-4d, storyboarding, scriptwriting, broadcast-production, live-streaming, podcasting, photography, graphic-design, video-marketing, generative-ai, english]
- slug: videographer
  en: [Videographer, video producer, camera operator, cameraman, filmmaker, cinematographer, multimedia producer, multimedia specialist, video production specialist]
  es: [Videógrafo, videógrafa, operador de cámara, operadora de cámara, camarógrafo, camarógrafa, realizador audiovisual, realizadora audiovisual, productor audiovisual, productora audiovisual, técnico de imagen y vídeo]
  main: video-production
  always: [video-production, videography, studio-lighting, av-equipment, content-creation, multimedia-production, visual-communication, storytelling, creativity, meeting-deadlines, teamwork, attention-to-detail]
  often: [video-editing, video-editing-software, premiere-pro, post-production, color-grading, audio-production, audio-editing, cinematography, photography, photo-editing, storyboarding, scriptwriting, short-form-video, social-media-content, after-effects, adobe-creative-cloud, media-asset-management, client-communication, driving-licence-b]
  sometimes: [drones, live-streaming, obs-studio, broadcast-production, davinci-resolve, final-cut-pro, avid-media-composer, motion-graphics, visual-effects, subtitling, podcasting, product-photography, interviewing-sources, video-marketing, art-direction, project-management, budgeting, lightroom, stage-lighting, english]
- slug: photographer
  en: [Photographer, commercial photographer, product photographer, wedding photographer, portrait photographer, event photographer, studio photographer, real estate photographer, photojournalist]
  es: [Fotógrafo, fotógrafa, fotógrafo de producto, fotógrafa de producto, fotógrafo de bodas, fotógrafo de eventos, fotógrafo de estudio, reportero gráfico, fotoperiodista]
  main: photography
  always: [photography, photo-editing, studio-lighting, visual-communication, color-theory, media-asset-management, content-creation, client-communication, creativity, attention-to-detail, meeting-deadlines, computer-literacy]
  often: [lightroom, photoshop, adobe-creative-cloud, product-photography, colour-management, videography, video-editing, social-media-content, instagram, customer-service, sales-quotes, mood-boards, working-independently, driving-licence-b, scheduling]
  sometimes: [drones, premiere-pro, short-form-video, art-direction, graphic-design, digital-printing, page-layout, journalism, ecommerce, product-listings, real-estate, working-with-children, sales, invoicing, social-media-management, color-grading, cinematography, own-vehicle, fine-arts, english]
- slug: motion-designer
  en: [Motion designer, motion graphics designer, motion graphic designer, motion graphics artist, 2D animator, 3D animator, 3D artist, Blender animator, character animator]
  es: [Diseñador de motion graphics, diseñadora de motion graphics, animador 2D, animadora 2D, animador 3D, animadora 3D, artista 3D, animador digital, grafista]
  main: animation
  always: [animation, design-principles, visual-communication, color-theory, digital-design, multimedia-design, design-software, content-creation, storytelling, creativity, attention-to-detail, meeting-deadlines]
  often: [motion-graphics, after-effects, 2d-animation, 3d-animation, storyboarding, video-editing, post-production, premiere-pro, photoshop, illustrator, adobe-creative-cloud, typography, graphic-design, illustration, 3d-modeling, 3d-rendering, blender, visual-effects]
  sometimes: [cinema-4d, maya, 3ds-max, houdini, zbrush, substance-painter, 3d-texturing, unreal-engine, unity, character-design, concept-art, drawing, sound-design, color-grading, figma, ui-design, broadcast-production, art-direction, game-development, generative-ai, english]
- slug: audiovisual-technician
  en: [Audiovisual technician, AV technician, audio visual technician, AV engineer, audiovisual field engineer, AV installer, sound technician, sound engineer, audio engineer, lighting technician]
  es: [Técnico audiovisual, técnica audiovisual, técnico de audiovisuales, técnico de sonido, técnica de sonido, técnico de imagen y sonido, técnico de iluminación, sonidista, instalador de audiovisuales]
  main: av-equipment
  always: [av-equipment, troubleshooting, fault-finding, equipment-maintenance, cabling, hand-tools, manual-handling, problem-solving, technical-aptitude, teamwork, computer-literacy, attention-to-detail]
  often: [live-sound, audio-mixing, audio-production, av-installation, event-setup, event-support, stage-setup, stage-lighting, video-conferencing, live-streaming, cable-termination, soldering, ladder-work, loading-and-unloading, customer-service, working-under-pressure, driving-licence-b]
  sometimes: [crestron, extron, obs-studio, pro-tools, audio-editing, sound-design, broadcast-production, videography, video-editing, rigging, working-at-height, aerial-lifts, computer-networking, structured-cabling, rack-and-stack, low-voltage, commissioning, blueprint-reading, autocad, microsoft-teams, zoom, it-support, english]
- slug: interior-designer
  en: [Interior designer, interior decorator, interior design assistant, interior architect, commercial interior designer, residential interior designer, kitchen designer, kitchen and bath designer, retail designer, exhibition designer]
  es: [Interiorista, diseñador de interiores, diseñadora de interiores, decorador de interiores, decoradora de interiores, arquitecto de interiores, arquitecta de interiores, proyectista de interiores, diseñador de cocinas, diseñadora de cocinas, diseñador de stands, diseñador para ferias y congresos]
  main: interior-design
  always: [interior-design, space-planning, finish-selection, interior-decoration, color-theory, mood-boards, technical-drawing, blueprint-reading, customer-needs-assessment, client-meetings, client-presentations, client-communication, customer-advice, tape-measure, creativity]
  often: [autocad, cad, sketchup, 3d-modeling, 3d-rendering, rendering-software, photoshop, ff-and-e, lighting-design, kitchen-design, furniture-design, construction-documents, construction-materials, building-renovation, site-visits, sales-quotes, project-budgeting, project-management, supplier-management, purchasing, trend-research, drawing]
  sometimes: [revit, bim, archicad, 3ds-max, v-ray, enscape, lumion, indesign, illustrator, architectural-visualisation, exhibition-design, visual-merchandising, building-codes, building-permits, construction-administration, site-supervision, quantity-takeoff, presto-estimating, sustainable-design, leed, sales, furniture-retail, driving-licence-b, english]
- slug: industrial-designer
  en: [Industrial designer, industrial product designer, furniture designer, consumer product designer, toy designer]
  es: [Diseñador industrial, diseñadora industrial, diseñador de producto, diseñadora de producto, diseñador de muebles, diseñadora de muebles, diseñador de mobiliario]
  main: industrial-design
  always: [industrial-design, product-design, product-development, conceptual-design, drawing, 3d-modeling, 3d-cad, cad, technical-drawing, material-selection, prototype-building, creativity]
  often: [3d-rendering, solidworks, rhino, keyshot, autocad, photoshop, illustrator, design-for-manufacturing, manufacturing-processes, 3d-printing, ergonomics, trend-research, mood-boards, bill-of-materials, user-centered-design, presenting, cross-functional-collaboration]
  sometimes: [furniture-design, packaging-design, exhibition-design, plastic-part-design, sheet-metal-design, injection-moulding, cabinet-making, fusion-360, autodesk-inventor, creo, catia, sketchup, blender, gd-and-t, user-research, graphic-design, sustainable-design, supplier-management, cost-estimating, project-management, english]
- slug: fashion-designer
  en: [Fashion designer, apparel designer, clothing designer, womenswear designer, menswear designer, apparel technical designer, textile designer, knitwear designer, assistant fashion designer, denim designer, denim technical designer]
  es: [Diseñador de moda, diseñadora de moda, diseñador de prendas de vestir, diseñadora de prendas de vestir, diseñadores prendas vestir, diseñador de indumentaria, diseñadora de indumentaria, diseñador textil, diseñadora textil]
  main: fashion-design
  always: [fashion-design, trend-research, mood-boards, drawing, color-theory, tech-packs, garment-fitting, material-selection, product-development, textile-industry, design-software, creativity]
  often: [illustrator, photoshop, adobe-creative-cloud, pattern-making, textile-design, garment-making, illustration, technical-drawing, bill-of-materials, supplier-management, supplier-sourcing, competitor-analysis, quality-control, presenting, meeting-deadlines, excel]
  sometimes: [plm, 3d-modeling, industrial-sewing, fabric-cutting, embroidery, screen-printing, clothing-alterations, footwear-manufacturing, graphic-design, indesign, procreate, cost-estimating, merchandise-planning, international-purchasing, sustainability, luxury-retail, art-direction, trade-shows, people-management, english]
- slug: sign-maker
  en: [Sign maker, signwriter, sign installer, sign fabricator, sign technician, vinyl installer, graphics installer, vehicle wrap installer]
  es: [Rotulista, montador de rótulos, montadora de rótulos, instalador de rótulos, instalador de vinilos, operario de rotulación, técnico de rotulación, rotulador de vehículos]
  main: sign-making
  always: [sign-making, sign-installation, vinyl-cutters, surface-preparation, tape-measure, hand-tools, power-tools, power-drill, ladder-work, print-production, manual-dexterity, attention-to-detail]
  often: [vehicle-wrapping, large-format-printing, digital-printing, print-finishing, prepress, graphic-design, design-software, illustrator, coreldraw, typography, working-at-height, aerial-lifts, laser-level, customer-service, driving-licence-b]
  sometimes: [photoshop, logo-design, colour-management, screen-printing, laser-cutting, cnc-machining, lighting-installation, electrical-installation, welding, metal-fabrication, industrial-painting, exhibition-design, event-setup, scaffolding, aerial-lift-licence, prl-20-hours, blueprint-reading, sales-quotes, van-driving, team-coordination]
- slug: prepress-technician
  en: [Prepress technician, prepress operator, prepress specialist, artworker, production artist, desktop publisher]
  es: [Técnico de preimpresión, técnica de preimpresión, oficial de preimpresión, preimpresor, artefinalista, operador de preprensa, auxiliar de preprensa]
  main: prepress
  always: [prepress, print-production, page-layout, photo-editing, colour-management, typography, design-software, adobe-acrobat, print-design, attention-to-detail, meeting-deadlines, computer-literacy]
  often: [adobe-creative-cloud, illustrator, indesign, photoshop, graphic-design, proofreading, digital-printing, offset-printing, print-finishing, color-theory, brand-guidelines, quality-control, macos, client-communication, packaging-design]
  sometimes: [flexography, screen-printing, large-format-printing, vinyl-cutters, sign-making, die-cutting, bookbinding, quarkxpress, coreldraw, mail-merge, direct-mail, digital-design, media-asset-management, production-planning, cost-estimating, supplier-management, equipment-maintenance, process-automation, iso-9001, english]

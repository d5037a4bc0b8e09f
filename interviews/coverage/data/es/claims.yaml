groups: [
  equipo, equipos, departamento, departamentos, dpto, plantilla, cuadrilla, profesionales, empresa,
  empresas, compañía, agencia, proveedor, proveedores, perfiles, candidatos, puestos, academia, feria
]
own_title_cues: [
  como, soy, fui, era, sido, siendo, ser, trabajé de, trabajo de, trabajado de, años de, puesto de,
  ascendido a, ascendida a, ascendí a, después, luego, también, actualmente, experiencia de, cargo de
]
open_ends: [actualidad, actual, presente, hoy]
never_own_titles: [estudiante, aspirante, compañero, compañera]
links_to_someone: [con, al, a, para, junto, entre, bajo]

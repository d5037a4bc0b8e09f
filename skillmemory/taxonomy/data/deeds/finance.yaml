finance:
  en: (budget|forecast) (variance|reforecast); EBITDA; P&L; balance sheet; cash flow; general ledger; financial (model|statements|analysis|reporting); month-end close; net present value; working capital; credit analysis; investment portfolio
  es: EBITDA; cuenta resultados; estados financieros; flujo (caja|fondos); previsión tesorería; cierre contable; control presupuestario; (análisis|modelo|informe) financiero; ratios (liquidez|solvencia); VAN TIR; cartera inversiones
accounting:
  en: (post|prepare|book|record) (journal|accrual); general ledger; subledger; trial balance; month-end (close|reconciliation); (close|keep|kept) books; balance sheet (reconciliation|account); (bank|GL) recs; reconcile (ledger|bank account|bank statement); (prepare|preparation) (financial statements|management accounts|statutory accounts); depreciation schedule; adjusting entries; debits credits; code invoices GL; (purchase|sales|nominal) ledger; prepaid amortization; chart accounts; AP AR; (post|book|prepare|review) JEs; prepaids; (tie|tied) out (accounts|balances|ledger)
  es: (contabilizar|contabilización) (facturas|nóminas|gastos|ingresos|bancos|extractos|operaciones); asientos (contables|cierre|apertura|ajuste|regularización); libro (diario|mayor); sumas saldos; cierre (contable|ejercicio); (conciliar|conciliación|puntear|punteo) (bancos|bancaria|extractos|mayores); cuentas anuales; (elaborar|confeccionar|armar) (balances|estados financieros); amortizaciones provisiones; periodificar; pólizas (diario|ingreso|egreso); causaciones; (llevar|llevanza) (contabilidades|libros); cuadrar (cuentas|saldos|mayores); balanza comprobación; registraciones; imputar cuentas contables
bookkeeping:
  en: (keep|kept|maintain|manage|handle) (company books|client books|ledgers); full set books; (categorize|categorise|code) (transactions|expenses); (post|record|enter) (journal|receipts payments|daily transactions); bank feeds; reconcile (bank|ledger); cash book; daybook; (clean-up|catch-up) books; books trial balance; (purchase|sales) ledger; AP AR; QuickBooks (entries|reconcile)
  es: (llevar|llevanza) (contabilidades|libros); (contabilizar|contabilización|mecanizar) (facturas|gastos|bancos|extractos|asientos); libro (diario|mayor); libros (ingresos gastos|compras ventas); registrar (operaciones contables|asientos|ingresos gastos); facturas emitidas recibidas; picar (facturas|asientos); captura pólizas contables; causar facturas; contabilidad (diaria|pymes|autónomos)
journal-entries:
  en: (post|prepare|book|record|review|approve) (journals|JEs|accruals|adjustments ledger); (adjusting|recurring|reversing|reclass|closing|correcting) entries; reclasses; JEs; (payroll|depreciation|accrual) (journal|entries); debits credits; post (transactions|entries) (ledger|GL); (book|post) (wages|eliminations|depreciation|amortization) (register|ledger|entities|monthly)
  es: (registrar|introducir|realizar|mecanizar|picar|revisar) asientos; asientos (cierre|apertura|ajuste|regularización|nómina|amortización|diario); contabilizar (facturas|nóminas|gastos|bancos|operaciones|extractos); libro diario; pólizas (diario|egreso|ingreso); causaciones; reclasificaciones contables; comprobantes contables; registraciones
general-ledger:
  en: (post|reconcile|maintain|review|code|close) (GL|ledger); subledger; GL (accounts|entries|activity); trial balance; journal entries; month-end close; record report R2R; balance sheet reconciliations; (post|book|prepare|review) JEs; (reclass|reclassed|reclasses)
  es: (revisar|revisión|puntear|punteo|analizar|cuadrar) mayores; libro diario; sumas saldos; asientos contables; cierre contable; balanza comprobación; auxiliares contables mayor; ciclo contable
trial-balance:
  en: (extended|adjusted|review|prepare) TB; books TB; (tie|tie-out) ledger; balance ledger month-end; (prepare|preparation) (financial statements|statutory accounts); TB (final|adjusted|ledger|year-end|accounts)
  es: balance (prueba|saldos); balanzas mensuales; (cuadrar|cuadre|revisar) (balance|mayores); balance ocho columnas; (elaborar|formular) (cuentas anuales|estados financieros)
account-reconciliation:
  en: reconcile (balance sheet|ledger|GL|statement|balances|bank|intercompany|payroll|vendor|supplier|cash|subledger); (bank|GL|balance sheet|account) recs; reconciling items; (clear|clearing) (suspense|open items); control accounts; tie subledger; roll-forward schedules; (tie|tied) out (accounts|balances|subledger|ledger); (prepare|review|sign off|do|did) recs
  es: (conciliar|conciliación|cuadrar|cuadre|puntear|punteo) (saldos|mayores|extractos|bancos|proveedores|clientes); partidas (pendientes|abiertas|conciliatorias); (depurar|depuración|regularizar) (saldos|cuentas contables); integración saldos; circularización saldos; cruce cuentas
bank-reconciliation:
  en: (reconcile|reconciliation|match) (bank|cash accounts|checking accounts|operating accounts); bank rec; bank feeds; (outstanding|uncleared|unpresented) (checks|cheques); deposits transit; match (statements|deposits) ledger; (tie out|tied out|balance|rec) (bank accounts|bank statements|operating account); clear (outstanding checks|deposits transit|unpresented cheques)
  es: (conciliar|cuadrar|puntear|punteo|cotejar|cruzar) (bancos|extractos|movimientos bancarios|cartolas); norma 43; conciliar estados cuenta; contabilizar extractos; partidas conciliatorias; conciliación (extractos|diaria bancos)
credit-card-reconciliation:
  en: (reconcile|reconciliation) (card|Amex|p-card|merchant|Stripe|PayPal); match receipts card; code card (charges|transactions); card statements receipts
  es: (conciliar|cuadrar|puntear) (tarjetas|TPV|datáfono|Visa); liquidaciones tarjetas; (control|conciliación) cupones; extractos tarjetas tickets
resolving-discrepancies:
  en: (resolve|investigate|research|correct|clear|fix) (discrepancy|mismatch|billing error|posting error|invoice queries|unmatched); short (pays|payments); duplicate (payments|invoices); reconciling items; (price|quantity) (variance|mismatch) invoice; misapplied payments; invoice (disputes|exceptions|holds); (track down|trace|chase down|run down|clear|investigate) (difference|variance|imbalance|mismatch|out balance); (fix|correct) missed punches; (totals|figures|numbers|balances) (never|not|didn't) (agreed|match|tie)
  es: descuadres; (resolver|aclarar|detectar|corregir|investigar) (discrepancias|diferencias saldos|diferencias facturas|errores contables); incidencias (facturas|facturación|cobros|pagos); (pagos|facturas) duplicados; regularizar (saldos|diferencias); partidas pendientes; facturas bloqueadas; (aclarar|aclaro|resolver|regularizar|investigar) diferencias (precio|cantidad|saldo|proveedores|cobro)
financial-close:
  en: (close|closing) (books|ledger|period); (month-end|quarter-end|period-end) (journals|accruals|reconciliations|reporting|entries|tasks); close (checklist|calendar|cycle|package); (shorten|cut|reduce) close days; (hard|soft|fast) close; monthly management accounts; EOM close; flux analysis; sign off (recs|reconciliations) entries; (close|closed) (books|month|JEs|entries|depreciation) (day five|day three|day four|business day); close (WD3|WD5); close (AP|AR|GL) (module|subledger|period)
  es: cierres (mensuales|trimestrales|contables|periódicos); cerrar (mes|contabilidad|periodo contable); asientos cierre; calendario cierre; provisiones fin mes; precierre; (acortar|reducir) cierre días; cierre informes mensuales
year-end-close:
  en: year-end (audit|adjustments|entries|schedules|reporting|financials|journals); fiscal year close; (annual|statutory) (financial statements|accounts); monthly annual close; month year-end; closing entries
  es: (cerrar|cierre) (ejercicio|año contable); cierres mensuales anuales; cuentas anuales; asiento (regularización|apertura); balance anual; cierre fiscal contable
accruals:
  en: (accrue|accrual) (expenses|revenue|payroll|invoices|bonus|costs); (accrued|deferred) (expenses|income|revenue|liabilities); prepaids accruals; prepaid (amortization|schedule); GRNI; cut-off adjustments; bad debt (provision|reserve); prepaids; (book|post|reverse|true up) (deferrals|accrued expenses|prepayments); (accrue|accrued) (uninvoiced|unbilled|receipts|invoices|bonuses)
  es: periodificar; (provisionar|devengar) (gastos|ingresos|facturas|pagas); gastos (anticipados|diferidos); facturas pendientes recibir; ajustes periodificación; dotar provisión; provisión (insolvencias|incobrables); corte operaciones
fixed-asset-accounting:
  en: (asset|capex) (register|additions|disposals|roll-forward); depreciate assets; (capitalize|capitalise|capitalization) (assets|costs|projects); PP&E; construction progress CIP; amortization schedule assets; (capitalize|capitalise) (equipment|assets|purchases|projects); (write off|wrote off|record|book) disposals; (run|ran|post|book) depreciation
  es: (altas|bajas|contabilizar|control|amortizar) inmovilizado; (altas|bajas) (activos|bienes uso); (cuadro|tablas|dotación) amortización; (calcular|cálculo) depreciación; propiedad planta equipo; activo fijo; activar gastos
intercompany-accounting:
  en: intercompany; inter-company; IC (balances|reconciliations|eliminations); (recharges|cross-charges) entities; eliminations entities
  es: intercompany; intragrupo; intercompañías; (saldos|facturación) empresas grupo; refacturaciones filiales; partes relacionadas saldos; (operaciones|saldos|facturas) entre (empresas|sociedades) grupo
cost-accounting:
  en: standard (cost|costs) (roll|update|variance); (purchase price|labor|material|overhead) variance; PPV; overhead (absorption|rates); COGS (analysis|calculation); activity-based costing; cost (roll-up|roll); landed cost; BOM cost; WIP valuation
  es: escandallos; (coste|costo) (unitario|estándar|fabricación|ventas); centros (coste|costo); costes (directos|indirectos); costeo ABC; desviaciones (consumo|materia prima); costear productos; valorar producto terminado; (calcular|calculé) (margen|coste|costo) (producto|referencia|línea)
job-costing:
  en: job (cost|costs|profitability); cost codes; (code|allocate|track) costs jobs; WIP (schedule|report); cost-to-complete (forecast|estimates|reports)
  es: (coste|costo|costes) (orden trabajo|orden fabricación|cada obra); imputar (horas|gastos|facturas) obra; rentabilidad obra; hoja costos
cost-allocation:
  en: (allocate|apportion|recharge) (overhead|costs|expenses); cost (centre|center) allocations; indirect (rates|cost pools); allocation (keys|drivers|methodology)
  es: (imputar|repartir|distribuir|prorratear|prorrateo) (costes|costos|gastos); centros (coste|costo) imputación; (criterios|claves) reparto costes
fund-accounting:
  en: (calculate|strike|review|daily|monthly) NAV; net asset value; capital calls distributions; (management|performance) fee calculation; Investran; Advent Geneva; carried interest waterfall
  es: valor liquidativo; valor (cuota|cuotaparte); contabilidad (IIC|SICAV); suscripciones reembolsos; llamadas capital
nonprofit-accounting:
  en: (restricted|unrestricted) (funds|net assets|revenue); fund accounting; functional expenses; Form 990; charity SORP; Financial Edge; MIP Abila; Gift Aid claims
  es: contabilidad (fundación|asociación|ONG|ESAL); modelo 182; cuentas protectorado; ley 49/2002; contabilizar donaciones
grant-accounting:
  en: grant (drawdowns|expenditures|billing|budgets|reconciliation); SEFA; Uniform Guidance; allocate (costs|expenses|payroll) grants; SF-425
  es: justificación económica; cuenta justificativa; (imputar|contabilizar) subvenciones; gastos (elegibles|subvencionables); rendición fondos donantes
public-sector-accounting:
  en: GASB; ACFR; CAFR; encumbrances; IPSAS; Munis; CIPFA; appropriations funds
  es: SICAL; Sicalwin; documentos contables ADO; intervención municipal; NICSP; SIAF; contabilidad presupuestaria
public-accounting:
  en: (CPA|accounting|accountancy|audit) firm; Big (Four|4); (Deloitte|PwC|KPMG|EY|BDO|RSM|Grant Thornton) (audit|tax|assurance); busy season; compilations reviews; portfolio clients accounts
  es: (contable|administrativo|administrativa|auxiliar) gestoría; asesoría (fiscal|empresas|pymes); firma (auditoría|contable|contadores); Big Four; contabilidad cartera clientes; cartera sociedades autónomos
shared-services-finance:
  en: shared (service|services) (center|centre); SSC; global business services; (R2R|P2P|O2C) (team|tower|hub)
  es: servicios compartidos; SSC; CSC finanzas; (R2R|P2P|O2C) equipo
project-accounting:
  en: percentage completion; WIP (schedule|report|review); overbillings; underbillings; project (billing|revenue|financials|margins); unbilled revenue
  es: grado avance ingresos; obra curso; seguimiento económico proyectos; (margen|rentabilidad) proyecto; imputar costes proyectos
statutory-book-filing:
  en: (file|submit) accounts Companies House; statutory accounts filing
  es: (legalizar|presentar|presentación) libros oficiales; (depositar|presentar|presentación) cuentas anuales; libros Registro Mercantil; Legalia; rúbrica libros
financial-reporting:
  en: (prepare|produce|issue|deliver|present) (financials|P&L|balance sheet|management accounts|financial statements); (monthly|quarterly) (financials|reporting package|reporting pack|management accounts); (board|lender|group) reporting (pack|package); 10-K; 10-Q; footnote disclosures; variance commentary; MD&A; month-end (reports|reporting); budget actual reports; statutory reporting; (send|sent|prepare) owners monthly (statement|financials|P&L)
  es: (elaborar|preparar|presentar|confeccionar|emitir) (estados financieros|balances|cuenta resultados); (reporting|reportar|reporte) (matriz|casa matriz|grupo); reporting (mensual|trimestral); paquete (reporting|consolidación); informe (cierre|económico-financiero); cuentas anuales; balance PyG; notas estados financieros; memoria contable; informes (desviaciones|tesorería)
financial-statements:
  en: (prepare|draft|produce|compile|review) (financials|P&L|balance sheet|income statement|year-end accounts); notes accounts; footnote disclosures; 10-K; management accounts; final accounts
  es: (elaborar|preparar|formular|confeccionar|emitir|armar) (balances|cuenta resultados|estado resultados); balance (PyG|pérdidas ganancias); memoria balance; CCAA memoria; estado situación financiera; ECPN
balance-sheets:
  en: (prepare|review|analyze|analyse) (financials|financial statements); assets liabilities equity; statement financial position; statutory accounts; BS (reconciliations|recs)
  es: estado situación financiera; activo pasivo patrimonio; (elaborar|preparar|analizar) estados financieros; cuentas anuales
inflation-adjustment:
  en: hyperinflation accounting; IAS 29
  es: RT 6; reexpresión estados; corrección monetaria; moneda homogénea; NIC 29
income-statements:
  en: (prepare|produce|monthly|draft) P&L; (prepare|produce) (financials|financial statements|management accounts); statement (operations|activities)
  es: PyG; (elaborar|preparar|confeccionar) (cuenta resultados|cuenta explotación|estados financieros); cuentas anuales; estado ganancias pérdidas
cash-flow-statements:
  en: statement cash flows; indirect method cash; three-statement model; full set financials
  es: EFE memoria; estado flujo efectivo; estado origen aplicación; método indirecto flujo
financial-consolidation:
  en: consolidate (entities|subsidiaries|financials|results); (intercompany|consolidation) eliminations; multi-entity (close|reporting|consolidation); group accounts; currency translation; HFM; (minority|noncontrolling) interest; (book|post|prepare) eliminations (entities|intercompany|group)
  es: consolidar (filiales|sociedades|estados|balances); (ajustes|paquete|perímetro) consolidación; eliminaciones (intragrupo|intercompany); balance consolidado; puesta equivalencia; eliminaciones (grupo|intragrupo|sociedades|filiales)
sec-reporting:
  en: 10-K; 10-Q; 8-K; S-1 filing; 20-F; EDGAR filings; Regulation S-X; MD&A
  es: 10-K; 10-Q; 20-F; 6-K
accounting-standards:
  en: GAAP; IFRS; FASB; ASC (606|842|718|805); FRS (102|105); GASB; accounting (memos|treatment|guidance|pronouncements); statutory accounts
  es: PGC; NIIF; NIC contabilidad; NIF contabilidad; plan general contable; (criterio|tratamiento) contable; ICAC; resoluciones técnicas FACPCE; formular cuentas anuales
inventory-accounting:
  en: inventory (reserves|write-offs|write-downs|costing|subledger); (value|valuation) (stock|WIP); obsolescence (reserve|provision); reconcile inventory (ledger|GL); weighted average cost; LIFO reserve
  es: (valorar|valorizar|valorización|valuar) (existencias|inventario|stock); variación existencias; precio medio ponderado; kardex valorizado; deterioro existencias
construction-accounting:
  en: retainage; AIA (billing|pay applications); G702; WIP schedule; percentage completion; CIS returns; lien waivers; subcontractor pay applications
  es: (contabilizar|facturar) certificaciones obra; retenciones garantía; contabilidad (UTE|constructora); inversión sujeto pasivo; fondo reparo
property-accounting:
  en: CAM (reconciliation|charges); tenant ledgers; owner (statements|distributions); rent roll; service charge accounts; security deposit accounting
  es: contabilidad (comunidades|promotora|SOCIMI|consorcios|patrimonial); liquidaciones propietarios; contabilizar (rentas|alquileres); liquidar expensas
client-trust-accounting:
  en: IOLTA; trust (ledger|account) (reconcile|deposits|disbursements); three-way reconciliation; SRA Accounts Rules; escrow (account|disbursements); client account ledger
  es: provisiones fondos; suplidos; cuenta fondos clientes; cuenta escrow
commission-calculation:
  en: (calculate|process|reconcile|audit) commissions; commission (statements|payouts|accruals); Xactly
  es: (calcular|liquidar|revisar) comisiones; (calcular|cálculo|liquidar) (incentivos|variables) comerciales; liquidaciones (agentes|mediadores)
payroll-accounting:
  en: payroll (entries|accruals|journal|liabilities); (post|reconcile|record) payroll (GL|ledger); wages control account; (book|post|accrue|journal) (wages|salaries) (register|ledger|ADP|benefits accrual)
  es: contabilizar (nóminas|seguros sociales|sueldos); asiento (nóminas|sueldos); (póliza|provisión|causación) nómina
ifrs:
  en: IAS (1|12|16|21|36|38); IFRS (9|15|16|17); IASB
  es: NIC (1|12|16|36|38); NIC NIIF; IFRS; convergencia normas internacionales
gaap:
  en: FASB; ASC (606|842|718|805|740); FRS 102; GASB; technical accounting memos
  es: plan general contable; PGC; normas información financiera; normas contables profesionales
us-gaap:
  en: FASB; ASC (606|842|718|805|740|326); 10-K; 10-Q; SEC reporting
  es: FASB; ASC (606|842); normativa contable (americana|estadounidense)
spanish-gaap:
  en: Spanish statutory accounts; local GAAP Spain
  es: PGC pymes; ICAC; cuentas anuales Registro; ContaPlus; a3CON; ContaSOL; contabilidad modelo 303
revenue-recognition:
  en: deferred revenue; rev rec; (recognize|recognise) revenue; performance obligations; revenue (schedules|waterfall); percentage completion
  es: ingresos diferidos; reconocer ingresos; (periodificar|devengar) ingresos; obligaciones desempeño; grado avance ingresos
lease-accounting:
  en: right-of-use assets; ROU (asset|schedule); lease liability; GASB 87; LeaseQuery
  es: activos derecho uso; pasivo arrendamiento; contabilizar (leasing|renting); NIF D-5
uk-gaap:
  en: FRS (101|105); statutory accounts Companies House; SORP
  es: FRS 102; normativa contable británica
mexican-nif:
  en: CINIF; Mexican statutory accounts
  es: CINIF; normas información financiera; NIF (B-2|B-10|C-6|D-4)
accounts-payable:
  en: (process|code|enter|match|post|approve|pay) (vendor|supplier) (invoices|bills); (check|payment|BACS|ACH) runs; three-way match; 3-way match; AP AR; vendor (statements|payments|master); (enter|pay) bills; bought ledger; aged creditors; (PO|non-PO) invoices; W-9 vendors; match invoices (PO|purchase orders); invoices payment approval; procure pay; (match|code|route) (bills|invoices) (POs|packing slips|receivers|approval); short pays; cut checks (vendors|suppliers|wires|ACH)
  es: (contabilizar|registrar|revisar|validar|cargar|causar|pagar) facturas (proveedores|recibidas|compra); (pagar|pago) (proveedores|acreedores); (remesas|órdenes|propuesta|previsión) pago; confirming; (conciliar|cuadrar|saldos) proveedores; (cotejar|casar|puntear) facturas (albaranes|pedidos); vencimientos proveedores; contrarrecibos; cuenta corriente proveedores; facturas acreedores
invoice-processing:
  en: (process|code|enter|match|post|verify|log|approve|route|review|audit|key|check) invoices; invoices (PO|purchase orders|delivery notes|packing slips); (PO|non-PO) invoices; enter bills; two-way match; MIRO invoices; invoices (month|week) processed; batch invoices; (match|code|route|approve) (bills|invoices) (POs|packing slips|receivers|approval)
  es: (contabilizar|registrar|revisar|validar|cargar|causar|introducir|mecanizar|tramitar|picar|conformar|radicar|capturar) facturas; (cotejar|cotejo|casar|puntear|punteo|cruzar) facturas; facturas recibidas; facturas albaranes pedidos; (cargar|ingresar) comprobantes; facturas (acreedores|compra); validar XML facturas; (contabilizar|contabilizo) compras; (contabilizar|registrar) (facturas recibidas|facturas gasto)
supplier-payments:
  en: (pay|paid) (vendors|suppliers|invoices|subcontractors); (check|cheque|payment|BACS|ACH|EFT) run; (schedule|release|prepare|issue) vendor payments; payment (proposal|batches); remittance advices; positive pay; cut checks; bill pay
  es: pagar (proveedores|facturas|acreedores); (preparar|programar|emitir|ejecutar|lanzar) pagos; (propuesta|calendario|lote) pagos; transferencias proveedores; confirming; emitir pagarés; vencimientos proveedores; dispersión pagos
cheque-issuing:
  en: (cut|print|issue|write|void|prepare) (checks|cheques) (vendors|payment|signature); check run; cheque run; positive pay; (cut|print|void) (checks|cheques) (vendors|suppliers|payroll|wires|ACH|payments)
  es: (emitir|confeccionar|elaborar|girar|librar) (cheques|pagarés|talones); echeq; chequeras
expense-reports:
  en: (process|audit|submit|reconcile|approve|review|prepare) (expense claims|reimbursements|T&E|travel expenses|staff expenses); T&E; Concur (expenses|reports|travel); Expensify; mileage claims; per diems; receipts reimbursement; (turn in|submit|reconcile|chase|code) receipts (travel|trip|card|executives|reps|staff|policy); (Amex|card) charges (policy|receipts); (file|submit|reconcile) (travel|executive|CEO) expenses
  es: (liquidar|revisar|tramitar|controlar|rendir) (dietas|viáticos|gastos viaje|kilometraje); hojas gastos; tickets gastos; reembolsos (gastos|empleados); legalización (gastos|anticipos); rendiciones gastos; dietas kilometraje; (liquidar|justificar|pasar|revisar|rendir) (tiques|tickets|gastos|comprobantes) (viaje|desplazamiento|comerciales); (liquidar|revisar|rendir|comprobar) (dietas kilometraje|viáticos)
corporate-cards:
  en: p-card; (corporate|company|purchasing|procurement) card (program|statements|reconcile|administer|charges); Amex statements; (Ramp|Brex|Pleo|Divvy) cards; (check|reconcile|review|code|audit) (Amex|P-card|company card|Ramp|Brex) (charges|statements|transactions)
  es: tarjetas (corporativas|empresa|empresariales); (liquidar|controlar) gastos tarjetas; tarjetas (Solred|combustible) control
vendor-statement-reconciliation:
  en: reconcile (vendor|supplier|creditor|AP); supplier statements; (vendor|supplier) account balances; AP subledger
  es: (conciliar|cuadrar|puntear|cuadre) (proveedores|acreedores); (saldos|extractos|mayores) proveedores; cuenta corriente proveedores; estados cuenta proveedores
vendor-setup:
  en: (set up|onboard|create|add) (vendors|suppliers); W-9; vendor (records|files|database|maintenance); verify supplier bank; (collect|request|chase|verify) W-9s; (vendors|suppliers) (confirm|verify|validate) bank details
  es: (alta|altas|crear|creación) (proveedores|acreedores); (fichas|datos maestros|padrón|legajos) proveedores; validar cuenta proveedor
expense-tracking:
  en: (track|log|record|monitor|categorize) (expenses|spending|expenditure|spend); expense (log|spreadsheet|tracker); receipts spreadsheet; (track|record) income expenses; (keep|kept|track|watch|monitor) (office|department|team) (spend|spending)
  es: (controlar|registrar|anotar|clasificar) gastos; control gastos; ingresos gastos; (hoja|planilla|relación) gastos; egresos registro
procure-to-pay:
  en: P2P (cycle|process|invoices|team); PTP process; requisition payment; source-to-pay process; three-way match
  es: P2P (ciclo|proceso); PTP; ciclo compras pagos; pedido recepción factura
accounts-receivable:
  en: AP AR; (post|apply|allocate) (customer payments|receipts|remittances); (AR|receivables) aging; aged (debt|debtors); DSO; debtor days; (send|issue) customer statements; (chase|collect|follow) (overdue|past-due|outstanding) (invoices|balances|accounts); lockbox; credit control; invoice customers collect; unapplied cash; bad debt write-offs; reconcile customer accounts; (customers|clients) (late paying|past due|overdue); (send|sent) out (monthly|customer) (bills|invoices|statements); (slow|late) payers
  es: (seguimiento|control|gestión|registro) (cobros|cobranzas); (reclamar|reclamación) (facturas|impagados|deuda); (saldos|vencimientos|deuda) clientes; antigüedad saldos; cartera (vencida|cobros|efectos); remesas (cobro|recibos); recibos devueltos; periodo medio cobro; cuenta corriente clientes; facturación cobros; complementos pago; aplicar pagos clientes; listado (vencidos|impagados); girar recibos; (llamar|reclamar) (no han pagado|que no pagan|morosos); (aplicar|aplico|imputar) (ingresos|cobros) factura
customer-and-supplier-ledgers:
  en: (sales|purchase) ledgers; (customer|vendor|supplier) (ledgers|account balances); debtors creditors; (AP|AR) subledgers; reconcile (customer|vendor|supplier) accounts
  es: (saldos|mayores|cuentas) clientes proveedores; (conciliar|cuadrar|puntear) (clientes|proveedores); deudores acreedores; composición saldos; cuenta corriente (clientes|proveedores)
chart-of-accounts:
  en: COA (mapping|structure|setup); GL (codes|structure|mapping); nominal codes; (create|map|restructure) GL accounts; (merge|consolidate|renumber|restructure) (duplicate accounts|GL accounts|account codes) (books|ledger|reclassed|QuickBooks)
  es: cuadro cuentas; subcuentas; PUC contable; plan contable; (crear|alta) cuentas contables; código agrupador
gl-coding:
  en: code (invoices|expenses|transactions|bills|charges); (GL|nominal|cost center|cost centre) codes; (categorize|classify) (transactions|expenses); assign GL accounts; (reclass|reclassed|miscoded) (expenses|transactions|invoices|entries)
  es: (imputar|codificar|clasificar) (facturas|gastos|comprobantes); asignar (cuenta contable|centro coste|centro costo); imputación contable; contabilizar facturas
invoicing:
  en: (issue|raise|send|sent|generate|create|prepare|produce) (invoices|client bills); (invoice|bill) (customers|clients|tenants); sales invoices; billing (cycle|run); (recurring|monthly|progress) billing; pro forma invoices; quotes invoices; prebills; credit memos; pay applications; (bill|billed) (order|load|job|shipment) (POD|shipped|completed)
  es: (emitir|elaborar|confeccionar|generar|hacer|hago|hice|preparar|enviar|realizar) facturas; facturar (clientes|pedidos|albaranes|servicios|cuotas); facturas (emitidas|venta|proforma|rectificativas); presupuestos albaranes facturas; albaranes facturas; timbrar (facturas|CFDI); boletas facturas; remitos facturas; prefacturas; (sacar|saco|hago|hice|hacer|mandar) facturas (mes|clientes|mensuales|día)
e-invoicing:
  en: Peppol; (submit|upload) invoices portal; EDI invoices; Tungsten invoices
  es: FACe facturas; Facturae; TicketBAI; Verifactu; CFDI; timbrar facturas; DTE facturas; comprobantes línea AFIP; facturas SUNAT
verifactu:
  en: Spanish verifiable invoicing
  es: ley antifraude facturación; sistema facturación verificable
credit-notes:
  en: (issue|process|raise|apply) (credits|rebills) (invoice|customer|account); debit (memos|notes); credit rebill; invoice adjustments; (raise|issue|process) credits (damaged|returned|RMAs|short|pricing errors)
  es: (facturas|emitir|tramitar) abonos; nota (abono|débito); rectificativas; (anular|cancelación) facturas; refacturar; (pedir|pido|emitir|hacer|hago|gestionar|tramitar) abono (proveedores|mercancía|devolución|factura|diferencias|recogidas)
issuing-receipts:
  en: (issue|write|print|send) receipts; receipt book; receipting
  es: (emitir|generar|girar|confeccionar|expedir) recibos; recibos (caja|cobro|pago) emisión; comprobantes pago emitir
contract-billing:
  en: (milestone|progress|T&M|retainer|cost-plus) billing; time materials invoices; bill contract terms; AIA billing; pay applications
  es: (facturar|facturación) (hitos|certificaciones|horas proyecto|contratos); estados pago; facturación avance obra
cfdi:
  en: Mexican electronic invoices; stamp invoices SAT
  es: timbrar facturas; complementos pago; carta porte timbrado; facturación 4.0; XML SAT
debt-collection:
  en: (chase|collect|pursue|recover|follow) (overdue|past-due|delinquent|arrears|debt|unpaid|debtors); (reduce|cut|lower) (DSO|debtor days|delinquency|bad debt|arrears); dunning; skip tracing; promise pay; payment reminders; aged debt; credit holds; FDCPA; charged-off accounts; outstanding balances contact; (call|rang|ring|phone|chase|email) (customers|clients|accounts|tenants) (late paying|overdue|past due|unpaid|behind payments); (slow|late) payers; non-payers; work (over-60|over-90|past-due|overdue|aged debt) (list|accounts|report); serve (three-day|pay quit|late) notices
  es: (reclamar|reclamación) (facturas|pagos|recibos|deuda|cuotas); (llamar|contactar|seguimiento) (morosos|deudores); recibos (devueltos|impagados); (recuperar|cobrar) (deuda|cartera vencida); mora (temprana|tardía); facturas (vencidas|impagadas); promesas pago; reducir (morosidad|mora); cobranza (extrajudicial|preventiva); recobros; facturas pendientes cobro; (pactar|negociar|acordar) morosos; listado (vencidos|impagados|morosos); (llamar|reclamar|perseguir|avisar) (no han pagado|que no pagan|morosos|deudores|recibos devueltos); (cobrar|cobro) facturas (atrasadas|vencidas|impagadas)
payment-plans:
  en: (negotiate|arrange|set up|agree) (repayment|installment|instalment); repayment (plans|schedules); promise pay; hardship (plans|programs); settlement offers debt
  es: (negociar|acordar|pactar) (pagos|quitas|aplazamientos); (refinanciar|reestructurar|fraccionar) deuda; (compromisos|promesas) pago; calendario pagos deudor; (pactar|pacto|acordar|negociar) (plazos|cuotas|fraccionamiento|calendario pagos) (morosos|deudores|deuda)
cash-application:
  en: (post|apply|allocate|match) (receipts|remittances|customer payments|incoming payments|lockbox); lockbox; (unapplied|unallocated) (cash|payments); match payments invoices; record deposits
  es: (aplicar|registrar|imputar|contabilizar|identificar) (cobros|cobranzas|pagos clientes|depósitos); (casar|compensar) cobros facturas; recibos caja; complementos pago; (identificar|identifico|aplicar|aplico|imputar) (ingresos|cobros|transferencias) banco factura; (gestión|gestionar|llevar|control) (cobros|cobranzas)
ageing-reports:
  en: (aging|ageing) (review|schedule|buckets|accounts); aged (debt|receivables|creditors|payables); DSO; (30|60|90) days past-due; debtor days; (over-30|over-60|over-90) (list|report|bucket|balances|accounts)
  es: (informe|listado|reporte) (vencimientos|morosidad|deuda vencida|impagados); antigüedad (deuda|cartera); cartera edades; aging; periodo medio cobro
chargebacks:
  en: (card|payment) disputes; customer deductions; (dispute|resolve|research) deductions; representment
  es: retrocesiones tarjeta; desconocimiento (compras|cargos); disputas pagos tarjeta; cargos no reconocidos
order-to-cash:
  en: OTC (cycle|process|billing); quote-to-cash process; billing collections application
  es: OTC (ciclo|proceso); O2C; pedido facturación cobro; ciclo ingresos
treasury:
  en: (daily|weekly) cash position; cash (pooling|positioning|forecast); liquidity (planning|forecast|reporting); bank (signatories|mandates|account administration); (revolver|credit facility) draws; Kyriba; 13-week cash; sweep accounts; invest excess cash
  es: posición (bancaria|caja|tesorería); previsión (cobros|pagos); cash pooling; pólizas crédito; líneas (descuento|crédito) bancos; pool bancario; (colocar|inversión) excedentes; avales bancarios; flujo caja diario; control saldos bancarios; (mirar|miro|revisar|controlar) (saldo|posición) bancos; (prever|preveo|previsión) caja; (negociar|renovar) (pólizas crédito|avales|líneas descuento)
cash-flow-management:
  en: (monitor|manage|track|maintain) (cash position|liquidity|cash balances|runway); cash (forecast|position); 13-week cash; (burn rate|runway) cash; time payments cash; (time|timed|stagger|defer) (vendor|supplier) payments (discounts|cash|receipts)
  es: (controlar|gestionar|asegurar) (liquidez|tesorería); previsión (tesorería|cobros pagos); posición (caja|bancaria); cashflow; necesidades (liquidez|circulante); planificar pagos vencimientos
cash-flow-analysis:
  en: (analyze|analyse|review|model) (cash flow|liquidity); free cash flow; DSCR; debt service coverage; cash burn; cash conversion
  es: analizar (flujo caja|flujo fondos|liquidez|tesorería); flujo caja libre; capacidad (pago|reembolso); cobertura servicio deuda
cash-flow-forecasting:
  en: (forecast|project|projection) (cash|liquidity); 13-week cash; rolling cash; cash runway
  es: (previsión|prever|proyectar) (cobros pagos|liquidez|caja|flujo); (presupuesto|plan) tesorería; flujo (caja|fondos) proyectado; cashflow (semanal|mensual)
petty-cash:
  en: (cash|office) float; imprest; cash box; cash vouchers replenish
  es: (caja|efectivo) gastos menores; (reponer|reposición|arqueo) fondo caja; caja oficina; vales caja; fondo revolvente; anticipos caja fija
bank-relations:
  en: (negotiate|renew|secure|arrange) (credit line|credit facility|bank fees|overdraft); (liaise|relationship|contact) (banks|lenders); lender reporting; banking partners; (send|sent|report) (lender|bank) (borrowing base|ratios|compliance certificate)
  es: (negociar|renovar|renovación) (pólizas crédito|líneas crédito|condiciones bancarias|financiación); (interlocución|trato|negociar) (bancos|entidades bancarias|entidades financieras); pool bancario
bank-transactions:
  en: (initiate|process|send|release|approve) (wire|ACH|EFT|BACS|bank transfers); (prepare|make|made) deposits; remote deposit; CHAPS; (SWIFT|SEPA) payments; daily banking; deposits withdrawals
  es: (realizar|hacer|hago|emitir|ordenar|preparar) transferencias; (ingresos|ingresar) (banco|cheques); SPEI; Interbanking; remesas (SEPA|recibos); (descargar|consultar) extractos; operar bancos; ingresos reintegros; consignaciones bancarias
ach-payments:
  en: NACHA; EFT payments; direct deposit files; automated clearing house
  es: NACHA; transferencias ACH
working-capital:
  en: cash conversion cycle; DSO DPO; (extend|negotiate|improve) payment terms; (reduce|cut) DSO
  es: (financiación|necesidades|optimizar) circulante; periodo medio (cobro|pago); ciclo (caja|conversión efectivo); NOF
factoring:
  en: (factor|sell) (invoices|receivables); receivables financing; borrowing base
  es: (descuento|descontar) (pagarés|efectos|cheques); anticipo facturas; cesión (facturas|créditos); línea descuento
reverse-factoring:
  en: supplier (finance|financing) program; dynamic discounting
  es: (remesas|líneas|pagos) confirming; cadenas productivas NAFIN; factoraje proveedores
payments-and-collections:
  en: (incoming|outgoing) payments; (process|record|handle) receipts disbursements; AP AR; payables receivables; pay bills deposits
  es: cobros pagos; pagos cobranzas; cuentas cobrar pagar; ingresos egresos; (control|seguimiento) vencimientos; remesas transferencias; cartera efectos; girar recibos; (lanzar|ordenar|programar|emitir) pagos (día|semanales|proveedores|mes)
bank-remittances:
  en: (SEPA|BACS) (collections|files|submissions); direct debit (mandates|collections); AUDDIS; autopay drafts
  es: (girar|domiciliar|remesar) recibos; (norma|cuaderno) (19|34|58); ficheros SEPA; adeudos SEPA; recibos domiciliados; débitos automáticos
debt-management:
  en: (refinance|refinancing|restructure) (debt|facility|loans); debt (schedule|service|issuance); (revolver|term loan) (drawdown|repayment|manage)
  es: (refinanciar|refinanciación|reestructurar) (deuda bancaria|pasivos|préstamos); pool bancario; préstamo sindicado; cuadros amortización préstamos
covenant-compliance:
  en: covenants; covenant (testing|reporting|calculations); borrowing base certificates; compliance certificates lenders; borrowing base; (send|sent|report) (lender|bank) (ratios|compliance certificate)
  es: covenants; ratios contrato financiación; resguardos financieros
foreign-exchange:
  en: FX (trades|payments|exposure|rates|revaluation); multi-currency; foreign currency (payments|transactions|revaluation|exposure); (spot|forward) currency
  es: multidivisa; moneda extranjera; (seguros|diferencias|riesgo) cambio divisa; compraventa (dólares|divisas); mesa cambios; MULC
financial-management:
  en: (oversee|oversaw|lead|led|run|ran|direct|head) (finance function|finance department|finance team|finances); (own|manage) P&L; budgets cash flow; (CFO|controller) (fractional|interim|acting); finance accounting treasury; fiscal (oversight|management|responsibility); financial (health|sustainability|stewardship); budgeting forecasting reporting
  es: (dirigir|liderar|responsable|llevar) (departamento financiero|área financiera|finanzas|área económica); presupuesto tesorería; contabilidad tesorería fiscalidad; (control|gestión) cuenta resultados; (gestionar|administrar) recursos financieros; financiación bancos presupuesto; (viabilidad|salud) financiera
fpa:
  en: budgeting forecasting; budget forecast variance; annual operating plan; AOP (budget|forecast); reforecast; long-range plan; rolling forecast; driver-based model; (Anaplan|Hyperion|Adaptive) (budget|forecast)
  es: presupuesto forecast; presupuesto desviaciones; control gestión; reforecast; plan financiero plurianual; real presupuesto análisis; rolling forecast
budgeting:
  en: (prepare|build|built|develop|manage|set|own|oversee|oversaw|track|monitor|administer|draft) budget; (annual|operating|department|capital|program|marketing) budget; budget (cycle|holders|owners|process|actuals|variance); annual operating plan; zero-based budget; opex capex; million budget; reforecast; (keep|kept|hold|held) (spend|spending|expenses) (within|under); (split|allocate) (across|between) (paid|channels|media|departments) (events|content|budget)
  es: (elaborar|preparar|confeccionar|armar) presupuesto (anual|departamento|área|operativo|gastos); (controlar|ejecutar|administrar|seguir) presupuesto; desviaciones (presupuesto|presupuestarias); partidas presupuestarias; real presupuesto; presupuesto base cero; capex opex; (ciclo|proceso) presupuestario; presupuesto millones; responsable presupuesto; budget forecast; (repartir|reparto|distribuir|asignar) (presupuesto|inversión) (medios|canales|áreas|departamentos)
financial-forecasting:
  en: (forecast|project|projection) (revenue|expenses|cash|P&L|EBITDA|earnings); reforecast; (monthly|quarterly|rolling) forecast; (three-year|five-year|long-range) (plan|model); pro forma (financials|statements); latest estimate outlook
  es: (proyectar|prever|previsión|proyección) (ingresos|gastos|resultados|tesorería|EBITDA); reforecast; (estimación|previsión) cierre; estados financieros proyectados; plan financiero años
cost-forecasting:
  en: (forecast|project) (costs|expenses|spend|opex); cost-to-complete (forecast|estimates|reports); estimate completion; run-rate costs
  es: (prever|proyectar|proyección|previsión) (gastos|costos); coste (final previsto|terminación); estimar gastos anuales; previsión (cierre|coste|fin) obra
financial-analysis:
  en: (analyze|analyse|analysis|interpret|evaluate) (P&L|margins|profitability|financials|balance sheet|EBITDA|variances|cash flow); financial (model|ratios); variance (analysis|commentary); break-even; NPV; IRR; DCF; unit economics; flux analysis; price volume mix; spread financials; budget actuals; cost drivers; (explain|analyze|analyse|compare) actuals (plan|budget|forecast|prior year); margin by (product|customer|channel|region|job)
  es: (analizar|análisis|interpretar|estudio) (márgenes|rentabilidad|desviaciones|cuenta resultados|EBITDA|ratios); analizar (balances|estados financieros); modelo financiero; punto equilibrio; umbral rentabilidad; VAN TIR; ratios (liquidez|solvencia|endeudamiento); viabilidad económica; análisis vertical horizontal; real presupuesto
balance-sheet-analysis:
  en: (analyze|analyse|review|spread) (balance sheet|financial statements|financials); (liquidity|leverage|solvency) ratios; balance sheet flux
  es: (analizar|análisis|interpretar|estudiar) (balances|estados financieros|cuentas anuales); ratios (solvencia|liquidez|endeudamiento); análisis patrimonial
financial-modelling:
  en: (build|built|develop|maintain) (forecast|valuation|revenue|operating|cash flow|pricing) model; (three-statement|3-statement|DCF|LBO|merger|driver-based) model; pro forma model; model (scenarios|IRR|returns)
  es: (construir|elaborar|desarrollar|armar) modelo (valoración|proyecciones|rentabilidad|económico); modelo (DCF|LBO|económico-financiero); modelizar (escenarios|flujos); proyecciones Excel escenarios
scenario-analysis:
  en: (model|run|ran|build|built) scenarios; (best|worst|base|downside) case; stress testing
  es: (simular|modelar|plantear|simulación) escenarios; escenario (pesimista|optimista|base); pruebas estrés
sensitivity-analysis:
  en: (run|ran|model) sensitivities; sensitivity (tables|testing); (flex|stress) assumptions
  es: sensibilidades modelo; (sensibilizar|estresar) (variables|supuestos|hipótesis); tablas sensibilidad
lbo-modelling:
  en: LBO; leveraged buyout
  es: LBO; compra apalancada
variance-analysis:
  en: (explain|analyze|analyse|investigate|report) variances; actuals (budget|forecast|plan); BvA; flux (analysis|commentary); variance (commentary|explanations); (EBITDA|revenue|margin) bridge; price volume mix
  es: (analizar|explicar|justificar|seguimiento) (desviaciones|desvíos|variaciones); real (presupuesto|presupuestado); ejecutado presupuestado; desviaciones presupuestarias; precio volumen mix
budget-analysis:
  en: (analyze|analyse|review|evaluate) (budget|spending); budget (variances|actuals|requests|justifications); (overspend|underspend); (explain|analyze|analyse|compare|why) actuals (plan|budget)
  es: (analizar|revisar|evaluar) (ejecución presupuestaria|partidas presupuestarias); desviaciones (presupuesto|presupuestarias); real presupuesto; ejecutado presupuestado
budget-reporting:
  en: budget (status|monitoring|variance|actual) report; report (spend|spending) budget; reports budget holders; BvA
  es: (informe|reporte) (ejecución presupuestaria|presupuestal|desviaciones); reportar (presupuesto|desviaciones); liquidación presupuesto
management-accounting:
  en: management accounts; (monthly|management) pack variance; budget variance reporting; (cost center|cost centre|segment|product line) (P&L|reporting); contribution margin; (business|plant|financial) controller
  es: controller; (cuenta resultados|rentabilidad) (línea negocio|centro coste|unidad negocio); presupuesto desviaciones; cuadro mando financiero; margen contribución; informes gestión mensuales; contabilidad analítica
finance-business-partnering:
  en: finance (partner|advisor) (sales|operations|leaders|business); (advise|support|challenge|partner) budget (holders|owners); decision support finance; partner leaders (forecast|budget); (challenge|advise|meet|met) (plant managers|budget holders|department heads) (spend|budgets|costs|forecast)
  es: (interlocutor|socio|referente) financiero; business partner finanzas; (asesorar|acompañar) áreas presupuesto; soporte financiero (comercial|operaciones); (revisar|reviso|analizar) cada (jefe|responsable|director) (gastos|presupuesto|desviaciones)
financial-strategy:
  en: long-range financial plan; capital allocation; (funding|financing) strategy; advise (CEO|board) financial; five-year financial plan
  es: plan (estratégico|plurianual) financiero; (política|estrategia|estructura) financiación; asesorar (consejo|dirección general) financiera; asignación capital
financial-planning:
  en: (build|built|develop|create|prepare) financial plans; annual operating plan; long-range plan; budgeting forecasting; (retirement|college|goals-based) plans clients; (map out|model|project|plan) (retire|college costs|college savings|retirement income)
  es: (elaborar|diseñar|preparar) plan financiero; presupuesto previsiones; plan (viabilidad|económico); plan (ahorro|jubilación) clientes; (calcular|calculo|planificar) (ahorrar|ahorro) (jubilarse|jubilación|retiro)
cost-control:
  en: (control|monitor|contain|track|manage) (costs|spend|spending|overhead|opex); (keep|kept) (costs|spending) budget; (labor|labour|food) cost percent; approve (expenditure|spend); cost overruns; budget variances; (cut|reduce) (costs|expenses); shrink waste margin; cost targets; (finished|delivered|completed|came) under budget; (came|come|deliver|brought|finish|time) under budget; (keep|kept|hold|held) (spend|spending|expenses|payroll|labor cost|costs) (within|under|below)
  es: (controlar|vigilar|supervisar|contener|seguimiento) (costes|costos|gastos); contención gasto; desviaciones (coste|costo|presupuesto); sobrecostes; (ajustarse|ceñirse|cumplir) presupuesto; (autorizar|aprobar) gastos; (reducir|recortar) (costes|costos|gastos); escandallos márgenes; control mermas costes; debajo presupuesto; (revisar|reviso|analizar) gastos (ahorros|desviaciones|departamento)
cost-reduction:
  en: (cut|reduce|lower|trim|slash) (costs|expenses|spend|overhead|opex); (save|saving|savings) (annually|million|per year); renegotiate (contracts|rates) savings; cost (takeout|cutting); savings (initiatives|opportunities); (rebid|retender|renegotiate) contracts (save|saving); (took|take|shave|knock) off (AWS|cloud|Azure|phone|energy|monthly) bill; (trim|halve|slash|cut|lower) (overtime|freight costs|bank fees|phone bill|energy bill|cloud bill|warehouse bill|annual spend|vendor spend); (found|find|identify|deliver) savings (spend|costs|suppliers|contracts)
  es: (reducir|recortar|bajar|disminuir|optimizar|abaratar) (costes|costos|gastos); (ahorro|ahorrar) (anual|euros|millones); renegociar (contratos|tarifas|precios); plan (ahorro|eficiencia) costes; (recortar|recorté|bajé|reduje|rebajé) (horas extra|gasto|coste|costo); (recorté|bajé|reduje) factura (luz|teléfono|eléctrica|Azure|AWS|nube|transporte)
cost-analysis:
  en: (analyze|analyse|review|compare|break down) (costs|expenses|spend); cost (drivers|breakdown|structure|variances); total cost ownership; make buy analysis; unit cost
  es: (analizar|estudiar|comparar|desglosar) (costes|costos|gastos); estructura (costes|costos); escandallos; (coste|costo) unitario; desviaciones (costes|costos)
cost-estimating:
  en: (estimate|price|cost) (jobs|projects|bids|change orders|repairs); (labor|labour) material (estimates|pricing); takeoffs; (ROM|budgetary) estimate; bill quantities; price tenders
  es: (presupuestar|valorar|costear|cotizar) (obras|trabajos|proyectos|reparaciones); (estimar|calcular) (costes|costos); mediciones presupuestos; precios (unitarios|descompuestos); estudios económicos ofertas; cómputo presupuesto; (valorar|presupuestar) (partidas|unidades obra)
profitability-analysis:
  en: (analyze|analyse|track|review|report) (margins|profitability); (product|customer|project|channel|SKU) profitability; contribution margin; break-even; unit economics; (margin|profit|contribution) by (product|customer|channel|region|job|store); loss-making (lines|products|customers|contracts)
  es: (analizar|calcular|seguimiento|control|estudio) (márgenes|rentabilidad); rentabilidad (producto|cliente|canal|línea); margen contribución; punto equilibrio
pnl-management:
  en: (own|manage|run|ran|accountable|responsible) (P&L|bottom line|profitability); (grow|grew|improve|increase|deliver) EBITDA; million P&L; revenue margin accountability; profit center
  es: (responsable|gestionar|controlar) (PyG|P&L|rentabilidad negocio|resultados económicos); (mejorar|aumentar) EBITDA; ventas márgenes gastos; responsable estado resultados; GOP hotel
capital-budgeting:
  en: capex (requests|budget|approval|analysis|business case); NPV; IRR payback; (evaluate|appraise) capital (projects|investments); hurdle rate
  es: VAN TIR; VPN TIR; (plan|análisis|control|presupuesto) capex; payback inversión; (evaluar|viabilidad) inversiones
ratio-analysis:
  en: (liquidity|leverage|solvency|coverage|profitability) ratios; DSCR; debt-to-income; debt EBITDA; ROE ROA
  es: ratios (liquidez|solvencia|endeudamiento|rentabilidad); índices (liquidez|endeudamiento); ROE ROA; prueba ácida; deuda EBITDA
revenue-analysis:
  en: (analyze|analyse|track|report) revenue; (ARR|MRR) (bridge|analysis|reporting); revenue (trends|drivers|bridge|leakage); price volume mix
  es: (analizar|seguimiento|evolución) (ingresos|facturación); ingresos (línea|canal|producto) análisis; precio volumen mix
corporate-finance:
  en: M&A; (debt|equity) (financing|raise); DCF; WACC; capital (structure|allocation); IPO
  es: fusiones adquisiciones; ampliación capital; valoración empresas; WACC; salida bolsa; financiación estructurada
mergers-and-acquisitions:
  en: (buy-side|sell-side) (deals|transactions|mandates|advisory); (add-on|bolt-on|tuck-in) acquisitions; post-merger integration; divestitures; carve-out (transaction|deal|financials); purchase price allocation; acquisition targets; (stock|share|asset) purchase agreement; (data room|disclosure schedules|purchase agreement) (acquisitions|divestitures|merger)
  es: (adquisición|compra|venta) (sociedades|participaciones|compañías); operaciones corporativas; fusiones escisiones; cuaderno venta; integración posadquisición; desinversiones
deal-origination:
  en: (source|originate|screen) (deals|acquisitions|investment opportunities); deal flow; proprietary deals
  es: originar operaciones; deal flow; (identificar|búsqueda) oportunidades inversión; captar mandatos
deal-structuring:
  en: structure (deals|transactions|loans|financing|credit facilities); term sheets; earnouts
  es: estructurar (operaciones|financiaciones|créditos); term sheet; hoja términos; pactos socios
business-valuation:
  en: DCF; (trading|transaction) comps; comparable companies; precedent transactions; EBITDA multiples; 409A; enterprise value; fairness opinions
  es: valorar (empresas|compañías|negocios); múltiplos (comparables|EBITDA); descuento flujos; DCF; transacciones precedentes
dcf:
  en: WACC; terminal value; NPV IRR; discount rate model
  es: WACC; valor (terminal|residual) flujos; descuento flujos; VAN TIR
due-diligence:
  en: data room; diligence (requests|process|findings|checklist); quality earnings; red flag report; disclosure schedules
  es: data room; auditoría (compra|legal); revisión legal adquisición; informe contingencias
financial-due-diligence:
  en: quality earnings; QoE; FDD; transaction services; (normalized|normalised) EBITDA; net debt analysis
  es: FDD; transaction services; EBITDA normalizado; auditoría compra
capital-raising:
  en: (raise|close|secure) (Series A|Series B|seed round|equity|venture debt|growth capital); private placement; IPO; investor (roadshow|pitch); bond issuance
  es: (levantar|cerrar) (ronda|capital); ronda (semilla|inversión|serie A); ampliación capital; (captar|búsqueda) inversores; emisión bonos; (ENISA|CDTI) financiación
project-finance:
  en: non-recourse (debt|financing); tax equity; PPP financing; financial close SPV
  es: financiación (sin recurso|concesiones|renovables|infraestructuras); asociaciones público-privadas financiación
capital-structure:
  en: debt equity mix; recapitalization; cost capital; WACC; cap table
  es: nivel apalancamiento; (coste|costo) capital; WACC; recapitalización; deuda fondos propios
leveraged-finance:
  en: leveraged loans; high-yield bonds; LBO financing; unitranche; mezzanine debt
  es: deuda mezzanine; financiación (LBO|adquisiciones); bonos high yield
investor-relations:
  en: earnings (calls|releases|scripts); investor (deck|updates|day|inquiries|roadshows|reporting); (LP|shareholder) (reporting|communications|letters)
  es: presentación resultados inversores; (atención|comunicación|informes) (accionistas|inversores|inversionistas); hechos relevantes; roadshows
investment-banking:
  en: pitchbooks; (sell-side|buy-side) M&A; confidential information memorandum; ECM DCM; bulge bracket
  es: cuaderno venta; mandatos (venta|compra); colocaciones (deuda|acciones); banco inversión
private-equity:
  en: portfolio companies; PE-backed; buyout fund; LBO; limited partners fund
  es: empresas participadas fondo; fondo (buyout|capital riesgo); LBO; SGEIC
venture-capital:
  en: VC (fund|firm); (seed|early-stage) investments; startup deal flow; cap tables
  es: (inversión|invertir) startups; fondo (VC|semilla); business angels
financial-markets:
  en: equities (bonds|fixed income); (stocks|bonds) ETFs; trading desk; market commentary; yield curve; Bloomberg terminal; securities portfolio
  es: renta (fija|variable); mesa (dinero|tesorería|operaciones bursátiles); acciones bonos; casa bolsa; comentario mercados; curva tipos
investment-management:
  en: AUM; assets under management; (manage|rebalance|construct) (client portfolios|investment portfolio|model portfolios); portfolio (construction|rebalancing); discretionary (accounts|mandates); rebalance (accounts|portfolios|models); harvest losses
  es: (gestionar|administrar|rebalancear) (carteras inversión|portafolios|carteras modelo); activos bajo gestión; gestión discrecional; patrimonio gestionado; gestora fondos
portfolio-monitoring:
  en: (monitor|review|track) (portfolio companies|holdings|loan portfolio|client portfolios); watch list credits; annual credit reviews; rebalance (accounts|portfolios|models); harvest losses
  es: seguimiento (participadas|portafolios|cartera crediticia|posiciones); (revisar|revisión) carteras inversión; alertas tempranas riesgo
investment-analysis:
  en: investment (memos|thesis|recommendations|committee); (evaluate|underwrite|screen) (investments|acquisitions); fundamental analysis; stock pitches; manager due diligence
  es: (analizar|evaluar) (inversiones|oportunidades inversión); (tesis|comité|memorando|recomendaciones) inversión; análisis fundamental; selección fondos
equity-research:
  en: (initiate|initiation) coverage; price targets; earnings (models|notes|previews); stock (pitches|coverage)
  es: precio objetivo; (cobertura|análisis) (cotizadas|emisoras); análisis (bursátil|fundamental)
equities:
  en: stocks bonds; (equity|stock) (trading|portfolio|trades); ETFs
  es: acciones (bonos|cotizadas); (invertir|operar) bolsa; ETF; CEDEARs
fixed-income:
  en: (municipal|government|corporate) bonds; stocks bonds; Treasury (bills|bonds); gilts; yield curve; bond (portfolio|trading|ladder)
  es: letras tesoro; deuda (pública|soberana); CETES; acciones bonos; curva tipos; cartera bonos
corporate-bonds:
  en: investment grade; high-yield bonds; credit spreads
  es: obligaciones negociables; deuda corporativa; pagarés empresa
derivatives:
  en: (interest rate|currency|FX) (swaps|forwards|options); options trading; ISDA; futures contracts
  es: swaps; (forwards|opciones) divisas; seguros cambio; ISDA; CMOF
credit-default-swaps:
  en: CDS (spreads|trading|pricing); credit derivatives
  es: derivados crédito; CDS crédito
securities-trading:
  en: (execute|place|enter) (trades|stock orders|equity orders); trading desk; block trades; rebalancing trades
  es: (ejecutar|cursar) órdenes (bolsa|valores); mesa (dinero|contratación); (operar|compraventa) (acciones|bonos)
trade-settlement:
  en: (settle|confirm|reconcile) trades; (failed|unmatched) trades; trade breaks; DTCC; Euroclear; corporate actions
  es: (liquidar|confirmar) operaciones valores; Iberclear; Euroclear; Indeval; back office valores; custodia valores
investment-funds:
  en: ETFs; (hedge|index|money market) funds; UCITS; unit trusts; OEICs; fund selection
  es: IIC; SICAV; FCI; ETF; fondos indexados; traspasos fondos; fondos planes pensiones
fund-administration:
  en: subscriptions redemptions; capital calls; transfer agency; investor (statements|allocations); NAV (pack|oversight|calculation)
  es: suscripciones reembolsos; valor liquidativo; registro partícipes; depositaría; suscripciones rescates
wealth-management:
  en: high-net-worth; HNW; UHNW; (affluent|private) clients portfolios; family office; AUM households; RIA firm; (look after|advise|serve|manage) households (AUM|assets|million|portfolios)
  es: (altos|grandes) patrimonios; clientes (alto patrimonio|rentas altas); family office; asesoramiento patrimonial; banca (patrimonial|personal)
asset-allocation:
  en: (rebalance|diversify) portfolios; model portfolios; portfolio construction; asset mix; rebalance (accounts|portfolios|models)
  es: (diversificar|rebalancear) (carteras|portafolios); carteras modelo; distribución activos
investment-performance:
  en: performance attribution; (portfolio|fund) returns benchmark; GIPS; Sharpe ratio; IRR MOIC
  es: atribución (resultados|rentabilidad); rendimiento (portafolio|fondos); ratio Sharpe; rentabilidad índice referencia
financial-advice:
  en: advise (clients|households|families) (investments|retirement|savings|pensions|wealth); (build|built|create|deliver|present) financial plans; recommend (investments|portfolios|funds); suitability reports; fact-finds; financial (needs analysis|reviews clients|goals clients); (look after|advise|serve|manage) households (AUM|assets|M|million|portfolios); tell clients (invest|save)
  es: asesorar (inversiones|ahorro|jubilación|patrimonio); recomendar (fondos|carteras|productos inversión); plan financiero (personal|clientes); test idoneidad; propuestas inversión; asesoramiento (patrimonial|ahorro|inversión); (digo|decir|aconsejar|recomendar|orientar) (dónde|cómo|qué) invertir
retirement-planning:
  en: (401k|IRA) rollovers; retirement (income|projections|readiness|goals); Roth conversions; RMDs; Social Security claiming; pension (drawdown|transfers); (when|afford|ready|plan|map) retire (couples|clients|could); (RMDs|401k rollovers|IRA rollovers|Social Security claiming)
  es: (planificar|simulación|ahorro|asesorar) jubilación; planes (retiro|jubilación) clientes; (pensión|retiro) proyección; modalidad 40
risk-profiling:
  en: (suitability|risk) questionnaires; attitude risk; suitability (assessment|review); capacity loss; investor profile
  es: test (idoneidad|conveniencia); perfil (inversor|inversionista); perfil riesgo cliente; test MiFID
pension-products:
  en: IRAs; (401k|403b) (plans|rollovers|accounts); SIPPs; defined (benefit|contribution) schemes; pension (transfers|schemes)
  es: planes pensiones; PIAS; PPA ahorro; Afore; AFP pensiones; APV; EPSV
auditing:
  en: (conduct|perform|lead|led|execute|plan) audits; audit (fieldwork|engagements|findings|procedures|testing); substantive testing; walkthroughs controls; test controls; sample (testing|transactions); workpapers
  es: auditar; (realizar|ejecutar|liderar|planificar) auditorías; pruebas (sustantivas|cumplimiento); hallazgos auditoría; papeles trabajo; circularizaciones; muestreo auditoría
financial-audit:
  en: audit (financial statements|engagements|opinion); substantive (testing|procedures); (bank|receivable) confirmations; materiality; GAAS; PCAOB; vouching tracing; ISA audit
  es: auditar (estados financieros|cuentas anuales); circularizaciones; pruebas sustantivas; materialidad; NIA auditoría; dictamen (estados financieros|fiscal); revisión limitada
single-audit:
  en: SEFA; A-133 audit; Yellow Book; 2 CFR 200
  es: auditoría fondos federales; Uniform Guidance
internal-audit:
  en: (operational|process|branch|risk-based) audits; audit committee findings; IIA standards; audit (universe|remediation); test controls walkthroughs; third line defense
  es: auditorías (operativas|procesos|sucursales|internas); plan anual auditoría; seguimiento (recomendaciones|hallazgos); tercera línea defensa; auditar (procesos|sucursales)
audit-support:
  en: PBC (list|schedules|requests); (support|assist|coordinate|liaise|respond) (auditors|year-end audit|external audit|annual audit); audit (schedules|requests|binder|queries|evidence); (clean|unqualified) audit; pass audit; zero audit findings; (pull|prepare|gather|provide|send|sent|answer) (samples|schedules|backup|support|requests|questions) auditors
  es: (atender|acompañar|colaborar|interlocución|apoyar) (auditores|auditoría); (preparar|facilitar) documentación (auditoría|auditores); requerimientos (auditores|auditoría); auditoría sin salvedades; superar auditorías; atención revisoría fiscal; (preparar|preparo|entregar|facilitar|atender|atiendo|responder) (piden|documentación|muestras|peticiones|requerimientos) auditores
internal-controls:
  en: segregation duties; (design|implement|strengthen|document|establish) controls; approval (matrix|limits|thresholds); (marco|informe|modelo) COSO; SOX; control (deficiencies|environment|matrix|weaknesses); delegation authority; safeguard assets; dual control; ICFR; (dual|two-person|second) (sign-off|signature|approval|authorization) (payments|wires|checks|spend); approval (limits|matrix|thresholds)
  es: segregación funciones; (diseñar|implantar|implementar|reforzar|documentar) controles; matriz riesgos controles; (marco|informe|modelo) COSO; SCIIF; (niveles|circuito) (aprobación|autorización); deficiencias control; arqueos sorpresivos; doble (firma|autorización|aprobación|validación) (pagos|transferencias|gastos); (límites|matriz|niveles) (aprobación|autorización) (pagos|gastos|compras)
forensic-accounting:
  en: (trace|tracing) (funds|assets); embezzlement investigation; fraud examination; economic damages; CFE
  es: (pericial|peritaje) (contable|económico); investigar (desfalco|fraude contable); lucro cesante; rastreo fondos
workpapers:
  en: work papers; (lead|supporting) schedules; audit (files|evidence); document (testing|walkthroughs); tickmarks
  es: cédulas (sumarias|analíticas|auditoría); (legajo|evidencia) auditoría; documentar pruebas auditoría; sumarias
audit-planning:
  en: (plan|scope|scoping) audits; audit (scope|universe|strategy); set materiality; risk-based plan
  es: planificar auditorías; (alcance|programa|estrategia) auditoría; calcular materialidad; universo auditable
audit-reports:
  en: (draft|write|wrote|present|issue) audit (findings|opinion|recommendations); management letter; report audit committee
  es: (redactar|emitir|presentar) (hallazgos|dictamen auditoría); carta (recomendaciones|gerencia); informe (hallazgos|control interno); opinión auditoría
sox:
  en: ICFR; section 404; key controls testing; J-SOX; material weakness remediation
  es: controles SOX; sección 404; Sarbanes; ICFR
control-testing:
  en: test controls; (design|operating) effectiveness; walkthroughs controls; SOX testing; control (samples|deficiencies)
  es: (probar|testear|evaluar|testeo) controles; pruebas (cumplimiento|recorrido); eficacia operativa controles; walkthroughs
fraud-prevention:
  en: (detect|identify|investigate|prevent|flag|spot|stop) (fraud|fraudulent|scams|counterfeit); account takeover; identity theft; fraud (alerts|rules|losses|indicators); SIU referrals; check kiting; (vendors|suppliers) (confirm|verify|validate) bank details; positive pay; call-back verification
  es: (detectar|prevenir|investigar|identificar) (fraudes|fraudulentas|estafas|billetes falsos); suplantación identidad; (alertas|reglas|indicios) fraude
financial-risk:
  en: (credit|market|liquidity|interest rate|FX|counterparty) risk; value risk VaR; stress testing; asset liability management; exposure limits
  es: riesgo (crédito|mercado|liquidez|cambiario|contraparte|tipo interés); VaR (riesgo|cartera); pruebas estrés; ALM; límites exposición
credit-risk:
  en: (set|review|approve|recommend) credit (limits|applications|terms); credit (memos|scoring|reports|checks); (analyze|analyse|assess) (borrower|credit history); risk ratings; PD LGD; debt-to-income; DSCR; CECL; (work out|calculate|check|assess) (DTI|debt-to-income|LTV|DSCR)
  es: (estudio|análisis|evaluar) (solvencia|capacidad pago|riesgo clientes); (límites|cupos|líneas) crédito aprobar; scoring; CIRBE; ASNEF; buró crédito; Veraz; comité (riesgos|crédito); Datacrédito
financial-spreading:
  en: spread (financial statements|tax returns); CreditLens; global cash flow
  es: (vaciar|cargar|volcar) balances; spreading
market-risk:
  en: value risk VaR; FRTB; interest rate risk; backtesting VaR
  es: VaR (riesgo|cartera); valor riesgo; riesgo (tipo interés|tasa); FRTB
hedging:
  en: hedge (exposure|currency|FX|commodity|interest rate); (FX|currency) forwards; hedge accounting; rate swaps
  es: cobertura (cambiaria|divisa|tipo cambio|tipos interés); seguros cambio; cubrir riesgo divisa; forwards
operational-risk:
  en: RCSA; key risk indicators; loss events; risk control self-assessment
  es: eventos pérdida; SARO; autoevaluación riesgos controles; KRI
taxation:
  en: (prepare|file|review|submit) (tax|VAT) (returns|filings); (federal|state|corporate|income|sales|payroll) tax; IRS (notices|forms|regulations); HMRC; Form (1040|1120|1065|941); Internal Revenue Code; tax (season|provision|deductions|credits|computations); CT600; self assessment returns; estimated payments quarterly; K-1s; (1040s|1065s|1120s|1120-Ss); (file|prepare) (sales use|state|federal|quarterly) returns
  es: modelo (303|111|115|130|200|202|347|349|390|190); (liquidar|presentar|calcular|declarar) (impuestos|IVA|IRPF|ISR|IGV); IVA IRPF; impuesto sociedades; (declaración|campaña) renta; Hacienda (requerimientos|declaraciones); AEAT; AFIP; SUNAT; DIAN; SAT declaraciones; ingresos brutos; pagos (provisionales|fraccionados); retención fuente; deducciones fiscales; cierre fiscal; (presentar|presento|liquidar) (303|390|347|349); (111|115|130) trimestre (presentar|liquidar)
tax-returns:
  en: (prepare|file|e-file|review|submit|complete) (individual|corporate|business|federal|state|VAT|quarterly) returns; (prepare|file) (taxes|1040|1120|1065|1120S); 1040s; CT600; SA100; tax season returns; extensions estimates; tax (filings|computations); remit sales tax
  es: (presentar|presentación|confeccionar|preparar|elaborar) (modelos trimestrales|IVA|IRPF|declaraciones mensuales|declaraciones anuales); liquidar (impuestos|IVA|ganancias); modelo (303|111|115|130|200|390|100); trimestres IVA; autoliquidaciones; (declaración|campaña) renta; pagos provisionales; F29; PDT 621; impuesto sociedades; (presentar|presento|liquidar) (303|390); (111|115|130) trimestre (presentar|liquidar)
tax-planning:
  en: (advise|advice) (tax|structuring); (minimize|minimise|reduce) tax (liability|burden); tax (savings|projections|efficient|structuring); entity selection; R&D credits; (set|calculate|project) (estimated payments|quarterly estimates); time (purchases|income|deductions) (year-end|tax|estimates); Roth conversions
  es: asesorar (fiscal|fiscalmente|tributaria|impuestos); (optimizar|optimización|reducir) (carga fiscal|fiscal|carga tributaria); ahorro fiscal; resolver consultas tributarias; estrategias fiscales; deducciones I+D; (explicar|explico|aconsejar|estudiar|buscar) (deducirse|deducciones|desgravar); conviene (pasar sociedad|módulos|tributación conjunta)
vat:
  en: (prepare|file|submit|reconcile) VAT; Making Tax Digital; reverse charge; partial exemption; (GST|HST) returns; EC sales lists
  es: modelo (390|349|309); 303 390; 303 111; prorrata; recargo equivalencia; inversión sujeto pasivo; operaciones intracomunitarias; F29; débito crédito fiscal; IGIC; soportado repercutido
vat-ledgers:
  en: VAT (records|books|control account); input output VAT
  es: libros registro facturas; IVA compras ventas; IVA soportado repercutido; libro compras ventas; subdiario IVA; registro compras ventas; soportado repercutido (llevar|libros|SII|registro)
sales-tax:
  en: use tax; (exemption|resale) certificates; economic nexus; Avalara; Vertex tax; TaxJar; (file|prepare|remit) sales use (returns|tax); nexus (states|study|review)
  es: sales tax; impuesto ventas estatal
corporate-tax:
  en: (form|returns|prepare) 1120; 1120S; CT600; (corporate|business|C-corp|S-corp) returns; book-tax differences; capital allowances; book-to-tax; (M-1|M-3) adjustments
  es: modelo (202|220); IVA IS; pagos fraccionados sociedades; ajustes extracontables; ganancias sociedades; renta personas jurídicas; anual personas morales; conciliación contable fiscal
tax-provision:
  en: effective tax rate; FIN 48; IAS 12; valuation allowance; return provision true-up; (book-to-tax|deferred tax|ETR) provision
  es: impuesto diferido; NIC 12; diferencias temporarias; tasa efectiva impuesto; gasto impuesto sociedades
personal-income-tax:
  en: (form|returns|prepare) 1040; 1040s; (individual|personal) returns; Schedule (C|E) returns; SA100; self assessment; itemized deductions; EITC; VITA volunteer
  es: (campaña|borrador) renta; modelo 100; Renta Web; rentas particulares; (ganancias|renta) personas (físicas|humanas|naturales); anual personas físicas; operación renta
self-employed-tax:
  en: Schedule C; sole (traders|proprietors) (returns|accounts); self-employed clients
  es: estimación (directa|objetiva); modelo (130|131); (impuestos|trimestres|cartera|altas) autónomos; módulos autónomos; RESICO; monotributistas
withholding-tax:
  en: (withhold|withholding) (federal|state|income|backup); 1042-S; W-8BEN; CIS deductions; W-4 changes
  es: modelo (115|123|190|180|216); 111 115; 303 111; retefuente; ReteICA; (calcular|practicar|certificados) retención; SICORE; detracciones; percepciones IIBB; (regularizar|regularizo|recalcular) IRPF
gross-receipts-tax:
  en: B&O tax; commercial activity tax; turnover tax
  es: ARBA; AGIP; SIFERE; convenio multilateral; SIRCREB; industria comercio ICA
arba:
  en: Buenos Aires provincial tax
  es: ARBA Web; rentas provincia Buenos Aires; COT remitos
convenio-multilateral:
  en: multi-province turnover tax
  es: CM05; CM03; coeficiente unificado
international-tax:
  en: (form|forms) (5471|5472|8858); GILTI; Subpart F; tax treaties; foreign tax credits; Pillar Two; FBAR; permanent establishment
  es: (convenios|tratados) doble (imposición|tributación); IRNR; no residentes impuesto; modelo (210|720|216); BEPS; establecimiento permanente; ley Beckham
transfer-pricing:
  en: arm's length; (master|local) file; country-by-country reporting; intercompany pricing
  es: modelo 232; master file; estudio precios vinculadas; principio plena competencia
tax-audits:
  en: (IRS|HMRC|state tax) (notices|audits|examinations|enquiries|letters); represent clients IRS; offers compromise; penalty abatement
  es: (requerimientos|inspección|notificaciones|alegaciones) (AEAT|Hacienda|SAT|AFIP|DIAN|SUNAT|tributarias); comprobación limitada; paralelas Hacienda; TEAR; cartas invitación SAT
income-tax:
  en: (form|returns|prepare) (1040|1120|1065|1120S); (federal|individual|corporate) returns; corporation tax; self assessment returns; taxable income
  es: IRPF; impuesto sociedades; (declaración|campaña) renta; IVA ganancias; modelo (100|200); pagos provisionales; renta anual
partnership-tax:
  en: (form|returns|prepare) 1065; K-1s; Schedule K-1; (pass-through|flow-through) entities; partner basis
  es: atribución rentas; modelo 184; comunidades bienes impuestos
trust-and-estate-tax:
  en: (1041|706|709) (returns|forms); (gift|estate|fiduciary|trust) tax returns; IHT; generation-skipping
  es: modelo (650|651); liquidar (sucesiones|donaciones); impuesto (herencia|sucesiones); ISD
tax-research:
  en: research tax (issues|law|questions|positions); tax (memos|memoranda); (Checkpoint|BNA|IntelliConnect) research; monitor tax (legislation|changes); (look up|research|read|study) (Section|IRC|IRS|HMRC) (rules|guidance|regs|rulings); (Checkpoint|CCH AnswerConnect) (research|memo)
  es: consultas (vinculantes|DGT); novedades (fiscales|tributarias|impositivas); (analizar|estudiar|interpretar) (normativa tributaria|reforma fiscal); miscelánea fiscal; informes fiscales
state-and-local-tax:
  en: SALT (compliance|returns); state (apportionment|nexus|returns); franchise tax; multistate returns
  es: (tributos|impuestos|tasas) (locales|municipales|autonómicos|provinciales); IAE; plusvalía municipal; ITP AJD; industria comercio ICA; ingresos brutos
wealth-tax:
  en: net worth tax
  es: modelo 714; renta patrimonio; impuesto grandes fortunas
monotributo:
  en: Argentine simplified tax
  es: monotributistas; recategorizaciones
property-tax:
  en: (real estate|ad valorem) tax; assessment appeals; business rates; personal property returns
  es: IBI; predial; contribuciones bienes raíces; valor catastral
information-returns:
  en: (issue|file|prepare) 1099; 1099s; form 1096; 1042-S; P11D; FATCA reporting
  es: modelo (347|349|190|180|390|184); resúmenes anuales; DIOT; exógena; regímenes información
sii:
  en: immediate supply information; Chilean tax filings
  es: suministro inmediato información; Servicio Impuestos Internos; F29; F22
sat-mexico:
  en: Mexican tax (returns|authority)
  es: (declaraciones|buzón|plataforma|requerimientos) SAT; buzón tributario; DIOT; opinión cumplimiento; contabilidad electrónica; constancia situación fiscal
dian:
  en: Colombian tax (returns|authority)
  es: MUISCA; información exógena; retefuente; medios magnéticos
sunat:
  en: Peruvian tax (returns|authority)
  es: PDT 621; PLE libros; SIRE compras; clave SOL; detracciones
aeat:
  en: Spanish tax (returns|authority); modelo 303
  es: modelo (303|111|115|130|200|347|349|390|036|037); (presentar|requerimientos|notificaciones|aplazamientos) Hacienda; sede electrónica Hacienda; Renta Web
tax-year-end:
  en: year-end tax (package|filings|computations|planning); annual tax returns
  es: cierre contable fiscal; resúmenes anuales; impuesto sociedades; declaración anual; ajustes extracontables
form-990:
  en: 990 (return|filing|preparation); 990-PF; 990-T; exempt organization returns
  es: declaración 990; 990-PF
form-1099:
  en: 1099 (vendors|year-end|issue|prepare|process); 1099-NEC; 1099-MISC; form 1096; (collect|request|chase|verify) W-9s
  es: 1099-NEC; 1099-MISC
modelo-347:
  en: modelo 347
  es: 347 (349|390|303|190); declaración operaciones terceros
diot:
  en: Mexican third-party transactions return
  es: informativa operaciones terceros; A-29 SAT
informacion-exogena:
  en: exógena reporting
  es: exógena; formato (1001|1007); prevalidador DIAN
financial-services:
  en: (bank|credit union|brokerage|insurer|lender|building society) (branch|clients|customers|experience); broker-dealer; (asset|wealth) management; mortgage (lender|loans); insurance (carrier|agency); fintech; financial institution
  es: entidad (financiera|bancaria|aseguradora); (sucursal|oficina) bancaria; caja (ahorros|rural); cooperativa crédito; (gestora|sociedad) (fondos|valores); correduría seguros; SOFOM; fintech; institución financiera
financial-mathematics:
  en: (NPV|IRR); amortization schedules; time value money; (compound|accrued) interest calculation
  es: VAN TIR; (cuadros|tablas) amortización préstamos; interés compuesto; cálculo (TAE|intereses); cálculo financiero
banking:
  en: (bank|credit union) (branch|teller|customers|members); (checking|savings) accounts; deposits withdrawals; loan (applications|portfolio); building society; (commercial|community|retail) bank; (Wells Fargo|Barclays|HSBC|Citibank|NatWest|JPMorgan)
  es: (sucursal|oficina|entidad) bancaria; caja (rural|ahorros); (CaixaBank|BBVA|Bankinter|Banorte|Bancolombia|Banamex|Unicaja|Ibercaja); Banco (Santander|Sabadell|Galicia); préstamos hipotecas tarjetas; activo pasivo clientes; apertura cuentas
retail-banking:
  en: (bank|credit union) branch; (checking|savings) accounts; (personal|universal|relationship) banker; teller (line|window); consumer (deposits|loans)
  es: (oficina|sucursal) bancaria; cartera particulares banco; cuentas tarjetas préstamos; banca (comercial|personal); red oficinas banco
account-opening:
  en: open (checking|savings|brokerage|deposit|IRA) accounts; new account (paperwork|applications|openings); ACAT transfers; signature cards
  es: (abrir|apertura|alta) cuentas (ahorro|corrientes|nómina|clientes); contratación cuentas tarjetas; vinculación clientes banco
financial-product-sales:
  en: (sell|sold|cross-sell|refer|promote) (credit cards|loans|mortgages|annuities|bank products|investment products); (deposit|loan) (growth|goals|production); new assets gathered; (place|sold|wrote) (term|whole life|annuity) (premium|policies)
  es: (vender|comercializar|colocar|colocación|contratación|ofrecer) (tarjetas crédito|préstamos|créditos|hipotecas|fondos inversión|planes pensiones); captación (pasivo|depósitos|nóminas); venta cruzada banco; (colocar|coloqué|vender|comercializar) (fondos|planes pensiones|depósitos|préstamos|tarjetas) (planes|seguros|objetivo|clientes)
branch-management:
  en: (manage|run|ran|lead|led) (bank branch|banking center|financial center); (supervise|lead|led|coach) (tellers|bankers); branch (deposits|scorecard)
  es: (dirigir|director|directora|subdirector|responsable) (oficina bancaria|sucursal bancaria); (supervisar|liderar) gestores cajeros; interventor oficina
corporate-banking:
  en: middle market (banking|lending|clients); treasury management services; (commercial|business) (deposits|borrowers); C&I (loans|portfolio); syndicated loans
  es: cartera (empresas|pymes) banco; banca (pymes|mayorista|negocios); financiación circulante; leasing confirming factoring; préstamos sindicados
banking-products:
  en: checking savings; (CDs|IRAs|HELOCs) (accounts|loans); loans credit cards; lines credit deposits; overdrafts mortgages
  es: cuentas tarjetas préstamos; hipotecas (préstamos|seguros|fondos); productos activo pasivo; depósitos fondos; leasing renting confirming; plazos fijos
deposit-products:
  en: (checking|savings|money market) accounts; certificates deposit; (term|time) deposits; ISAs savings
  es: (depósitos|imposiciones) plazo; plazos fijos; cuentas (ahorro|remuneradas|nómina); CDT; captación (pasivo|depósitos)
credit-card-products:
  en: credit card (applications|sales|referrals|portfolio|accounts); card issuing; balance transfers; cardholders
  es: (colocar|colocación|contratación|venta|emisión) tarjetas; tarjetas revolving; tarjetahabientes; TDC
banking-operations:
  en: (wire|ACH|check|item) processing; deposit operations; stop payments; (ATM|vault) balancing; returned items; SWIFT messages; dormant accounts
  es: (compensación|canje) cheques; (cuadre|arqueo|recarga) cajeros automáticos; mensajes SWIFT; embargos cuentas; testamentarías; operativa (caja|oficina|sucursal); clearing
teller-operations:
  en: deposits withdrawals; cash (checks|cheques); teller (drawer|line|window); (balance|dual control) vault; cashier's checks; money orders; night drop
  es: ingresos reintegros; depósitos (retiros|extracciones); (pago|cobro) cheques ventanilla; (caja|ventanilla) (banco|sucursal bancaria); (arqueo|manejo) bóveda; cajero bancario
lending:
  en: (originate|fund|approve|structure|underwrite|book) (loans|mortgages|lines credit); loan (volume|production|pipeline|portfolio|applications); borrowers; HELOCs; (close|fund|originate|book) (purchase|refi|refinance|auto|personal|business) loans
  es: (conceder|otorgar|colocar|aprobar|formalizar|tramitar) (préstamos|créditos|hipotecas); operaciones (activo|financiación); cartera crediticia; desembolsos créditos; solicitudes (crédito|préstamo); (firmé|cerrar|captar|colocar|formalizar|conceder) (hipotecas|préstamos)
loan-processing:
  en: (process|package|submit) (loans|loan files|mortgage applications); (clear|collect) (conditions|stipulations) loan; verify (income|employment) assets; (VOE|VOD); order (appraisals|title|payoffs); loan (files|packages); 1003 application; (went over|go over|collect|review|verify) pay stubs (statements|credit|W-2s); (work out|calculate) DTI; clear conditions (loan|underwriter|file)
  es: (tramitar|gestionar) (préstamos|créditos|hipotecas|financiación); expedientes (crédito|préstamo|hipotecarios); solicitudes (crédito|préstamo); (carpetas|legajos) crédito; documentación financiación; (subir|subo|elevar|enviar|montar) (operación|expediente) riesgos; (vida laboral|nóminas) CIRBE
loan-servicing:
  en: escrow analysis; (payoff|payoffs) (quotes|statements|loans); loan (payments|modifications|boarding); loss mitigation; lien releases; forbearance
  es: (novaciones|cancelaciones|subrogaciones) (préstamos|hipotecas); amortizaciones anticipadas; revisión cuotas préstamo; reestructuración créditos
credit-administration:
  en: (collateral|exception|covenant) tracking; credit files; ticklers loan; UCC filings
  es: (control|custodia) garantías crédito; mesa control crédito; (renovación|seguimiento) líneas crédito
mortgages:
  en: (home|residential) (lending|financing); refinances; remortgages; HELOCs; (FHA|VA|jumbo|conventional) loans; mortgage (applications|pre-approval|lenders); buy-to-let
  es: (crédito|préstamo|financiación) vivienda; FEIN; subrogación hipoteca; (Infonavit|Fovissste) créditos; firma hipoteca; mutuos hipotecarios; (simulaciones|simular|cuota) tipo fijo variable
mortgage-origination:
  en: (originate|close|fund) (mortgages|home loans|refinances); (pre-qualify|pre-approve|prequalify) (borrowers|buyers); (take|took) 1003; lock rates; realtor referrals loans; decision principle mortgage; (close|fund|originate) (purchase|refi|refinance|jumbo) loans; (issue|write|wrote) pre-approvals
  es: (captar|comercializar|colocar|contratar|intermediar) (hipotecas|créditos hipotecarios); estudio viabilidad hipoteca; precalificar crédito; negociar hipotecas bancos; (firmar|firmé|cerrar|captar|colocar|formalizar) hipotecas
fha-loans:
  en: government-backed loans; 203k; DE underwriter; HUD 4000.1
  es: hipotecas FHA; préstamos respaldo gobierno
va-loans:
  en: FHA VA; VA (mortgages|IRRRL|financing); certificate eligibility veterans
  es: FHA VA; hipotecas veteranos
conventional-loans:
  en: conventional (FHA|VA|jumbo); Fannie Freddie; conforming jumbo
  es: convencionales FHA; Fannie Freddie
mortgage-guidelines:
  en: Fannie Mae; Freddie Mac; FNMA; FHLMC; (lender|lending|FHA|VA) (guidelines|criteria|overlays)
  es: criterios (concesión|riesgo) hipotecas; políticas crédito hipotecario; Fannie Mae
mortgage-processing:
  en: process (mortgages|mortgage files|refinances); clear close; (closing|initial) disclosures; order (appraisals|title|flood); submit files underwriting
  es: (tramitar|formalizar) hipotecas; expedientes hipotecarios; FEIN; solicitar tasación; preparar firma hipoteca
appraisal-review:
  en: review (appraisals|valuation reports); reconsideration value; collateral review
  es: (revisar|validar|supervisar) (tasaciones|avalúos); validación informes tasación
post-closing:
  en: trailing documents; MERS registration; (ship|deliver) loans investors; audit closed loans
  es: postfirma; inscripción hipoteca registro; liquidar provisión fondos
commercial-lending:
  en: (C&I|CRE|SBA|construction|equipment|business) (loans|lending); commercial (credit|borrowers|loan portfolio); working capital lines; asset-based lending
  es: (préstamos|créditos|financiación) (pymes|empresas|autónomos); pólizas crédito; líneas ICO; leasing factoring; crédito (comercial|pyme)
sba-loans:
  en: SBA; 7a loans; 504 loans; PPP loans
  es: SBA; programa 7a
consumer-lending:
  en: (auto|car|installment|student|home equity) loans; HELOCs; indirect lending; point-of-sale financing
  es: (préstamos|créditos) (consumo|personales|automotriz|nómina|preconcedidos); libranzas; financiación (vehículos|compras)
microfinance:
  en: microloans; microcredit; village banking; CDFI
  es: crédito grupal; banca comunal; créditos microempresarios; microfinanciera
loan-underwriting:
  en: underwrite (loans|mortgages|credits|borrowers); (approve|decline|decision) (loan|credit) applications; calculate (DTI|LTV|qualifying income); credit memos; lending authority
  es: (evaluar|analizar|dictaminar|sancionar|aprobar) (solicitudes crédito|operaciones riesgo|préstamos|créditos); capacidad (pago|endeudamiento); admisión riesgos; propuestas riesgo
loan-closing:
  en: (close|fund) (loans|mortgages); closing (disclosures|packages|instructions); clear close; loan (signings|funding)
  es: (formalizar|firma|firmar) (préstamos|hipotecas|créditos); firma notaría préstamo; desembolso créditos; instrumentación créditos; (tasación|FEIN|hipoteca|préstamo) firma notaría
trade-finance:
  en: letters credit; documentary (collections|credits); UCP 600; standby LCs; bank guarantees
  es: (créditos|remesas|cobranzas) documentarias; cartas crédito; prefinanciación exportaciones; garantías internacionales
payment-systems:
  en: (card|merchant) acquiring; payment (gateways|rails|processors); interchange fees; ISO (20022|8583); SWIFT SEPA; FedNow
  es: adquirencia; pasarelas pago; Redsys; SEPA SWIFT; (billeteras|monederos) digitales; procesadora pagos
fintech:
  en: neobank; open banking; (payments|lending|banking) startup; BNPL; embedded finance
  es: neobanco; banca (abierta|digital); billetera virtual; startup (pagos|financiera)
financial-regulation:
  en: (FCA|FINRA|OCC|FDIC|CFPB|NCUA|PRA) (rules|regulations|exams|requirements); Dodd-Frank; Reg (CC|E|Z|BI); MiFID; BSA; Consumer Duty; SMCR
  es: (normativa|circulares|requerimientos) (CNMV|Banco España|CNBV|BCRA|SBS|CMF|Superfinanciera); MiFID; PSD2; LCCI; transparencia bancaria
lending-regulations:
  en: TILA; RESPA; TRID; HMDA; ECOA; FCRA; Reg (Z|B); fair lending; Consumer Credit Act
  es: LCCI; ley (crédito inmobiliario|crédito consumo); préstamo responsable; normativa usura
community-reinvestment-act:
  en: CRA (exam|program|data|officer|performance|lending); low moderate-income lending
  es: examen CRA; programa CRA
regulatory-reporting:
  en: call reports; FINREP; COREP; FR Y-9C; HMDA (LAR|reporting); Form (ADV|PF); (submit|file) (returns|reports) regulators
  es: FINREP; COREP; (estados|reportes|informes) (Banco España|CNMV|CNBV|BCRA|superintendencia|supervisor bancario); estados reservados
basel:
  en: risk-weighted assets; RWA; ICAAP; LCR NSFR; capital adequacy
  es: Basilea; activos ponderados riesgo; ICAAP; capital regulatorio
aml:
  en: money laundering; (file|write|wrote|draft) (SARs|CTRs|STRs); suspicious (activity|transactions); enhanced due diligence; PEP screening; source funds; FinCEN; CAMS certified; financial crime
  es: SEPBLAC; operaciones (sospechosas|inusuales); lavado (dinero|activos); SARLAFT; SAGRILAFT; UIF reportes; titularidad real; origen fondos; ley 10/2010; ley antilavado
ofac:
  en: SDN list; sanctions (screening|lists|alerts)
  es: lista Clinton; lista SDN; listas restrictivas
sanctions-compliance:
  en: OFAC; screen (sanctions|watchlists); (denied|restricted) party screening; World-Check; PEP sanctions
  es: listas (sanciones|restrictivas|vinculantes); OFAC; World-Check; embargos internacionales
kyc:
  en: CDD; EDD; (verify|verification) (customer|client) identity; beneficial (ownership|owners); customer identification program; source (funds|wealth); PEP screening
  es: (identificación|verificación) (identidad cliente|formal clientes); titularidad real; beneficiario final; conocimiento cliente blanqueo; origen fondos; personas expuestas políticamente
transaction-monitoring:
  en: (review|investigate|clear|disposition) AML alerts; (unusual|suspicious) (transactions|activity); Actimize; Verafin; structuring alerts
  es: (analizar|revisar|gestión) alertas (blanqueo|lavado|transaccionales); operaciones (inusuales|sospechosas); monitoreo transaccional
suspicious-activity-reporting:
  en: (file|write|wrote|draft) (SARs|STRs); SAR narratives; report (FinCEN|NCA)
  es: ROS (UIF|UIAF); comunicaciones SEPBLAC; examen especial operaciones; reportar operaciones inusuales
insurance:
  en: policyholders; (policy|policies) (premiums|coverage|underwriting|endorsements); (auto|home|life|commercial) (policies|coverage); P&C; (insurance|carrier) (agency|brokerage|underwriters); claims adjuster; bind coverage; loss runs; ACORD
  es: (pólizas|primas) (hogar|auto|vida|salud|decesos|seguro); siniestros; correduría; compañía (aseguradora|seguros); ramos (vida|diversos|autos); (Mapfre|Allianz|AXA|Generali|Ocaso|Santalucía|Zurich) (agente|pólizas|oficina); tomadores; coberturas primas
insurance-claims:
  en: (handle|process|settle|adjudicate|file|report|manage) (auto|property|liability|injury|motor|policyholder) claims; FNOL; first notice loss; claims (caseload|files|settlement|adjusters); total loss; (deny|approve|settle) claims
  es: (tramitar|abrir|apertura|gestionar|seguimiento|declarar) siniestro; partes (siniestro|seguro|amistosos); (asignar|enviar|coordinar) peritos; (indemnizaciones|rehúses) asegurados; convenios CIDE ASCIDE; denuncias siniestros; reclamaciones aseguradoras; (abrir|abro|tramitar) partes (perito|siniestro|aseguradora)
loss-adjusting:
  en: adjust (claims|losses); (inspect|assess|scope|estimate) (property damage|storm damage|vehicle damage|losses); Xactimate; determine liability; catastrophe claims; total loss valuation
  es: peritar; (valorar|tasar|valoración) daños; informes periciales siniestros; peritaciones; ajustar siniestros; Audatex
subrogation:
  en: recover third-party (carriers|insurers); inter-company arbitration; salvage recoveries; subro
  es: recobros (compañía contraria|terceros|aseguradoras); recuperos siniestros; acción (repetición|subrogatoria)
claims-investigation:
  en: recorded statements; investigate (losses|liability|accidents claims); interview claimants; SIU; cause origin loss
  es: investigar siniestros; (causa|circunstancias) siniestro; (fraude|verificar) siniestros; entrevistar asegurados testigos
claims-reserving:
  en: (set|adjust|review|establish) reserves claims; IBNR; reserve adequacy
  es: (reservar|provisionar) siniestros; IBNR; (ajustar|constituir) reservas siniestros
underwriting:
  en: underwrite; (evaluate|assess|price|select|decline) (submissions|insurance risks); (binding|underwriting) authority; risk appetite submissions; loss ratio book; review loss runs
  es: suscribir (riesgos|pólizas); (selección|aceptación|tarificación) riesgos; normas suscripción; siniestralidad cartera; tarificar riesgos
insurance-policy-administration:
  en: (issue|renew|bind|cancel|reinstate|service) (insurance policies|coverage); process (endorsements|renewals cancellations|policy changes); binders; mid-term adjustments; policy checking; ACORD forms; (certificates|evidence) insurance; (add|remove) (drivers|vehicles|lienholders|mortgagees) (policy|ID cards); (issue|send|sent) (auto ID cards|binders insurance|dec pages)
  es: (emitir|renovar|anular|modificar|tramitar|gestionar) pólizas; suplementos anulaciones; endosos; recibos primas; (altas|bajas) (pólizas|asegurados); cartera pólizas
certificates-of-insurance:
  en: COIs; ACORD 25; evidence insurance; additional insured
  es: certificados (cobertura|póliza); constancias (seguro|cobertura)
policy-endorsements:
  en: policy changes; mid-term adjustments; MTAs policy; add (drivers|vehicles) policy; (add|remove|swap) (drivers|vehicles|lienholders|mortgagees|additional insureds) (policy|ID cards|vehicles policy)
  es: endosos; (emitir|tramitar) suplementos; (modificar|modificaciones) pólizas; cambios coberturas; suplementos (anulaciones|póliza|cambios vehículo)
insurance-applications:
  en: ACORD (forms|applications); (complete|submit|take|took) (policy|life|coverage) applications; enroll (clients|beneficiaries) plans; new business submissions
  es: (solicitudes|propuestas|contratación) pólizas; cuestionario salud seguro; tramitar altas seguros
insurance-sales:
  en: (sell|sold|write|wrote|cross-sell) (policies|premium|coverage|life insurance|Medicare plans|annuities); (new|written) premium; quote bind; book business premium; final expense; Medicare (Advantage|Supplement) enrollments; (bind|bound|write|wrote|sold|place) (auto|home|life|commercial|umbrella) policies
  es: (vender|comercializar|contratar|colocar|venta) (pólizas|seguros); captación asegurados; nueva producción primas; cartera (asegurados|pólizas); agente exclusivo; asesorar coberturas; (tarificar|tarifico|emitir|emito|colocar) pólizas (auto|hogar|vida|salud|decesos)
insurance-quoting:
  en: quote (auto|home|coverage|renewals|premiums|carriers); quote bind; comparative rater; EZLynx; rate policies
  es: (cotizar|tarificar|presupuestar) (seguros|pólizas|riesgos); multitarificador; Avant2; comparativas aseguradoras; calcular primas; (tarificar|tarifico|cotizar) (pólizas|seguros|riesgos)
insurance-placement:
  en: (remarket|market|place) (accounts|risks|coverage) carriers; submissions (underwriters|carriers); surplus lines; negotiate underwriters
  es: colocar riesgos; (negociar|cotizar) condiciones aseguradoras; slips cotización
carrier-relations:
  en: (liaise|negotiate|work|coordinate) (insurers|underwriters); carrier (portals|appointments|appetite); submissions carriers; (chase|call|push|follow up) (adjusters|underwriters)
  es: (interlocución|negociar|trato|contacto|gestiones) (aseguradoras|compañías seguros); portales aseguradoras; (reclamar|encima|hablar|insistir|tratar) (perito|suscriptor|tramitador) (compañía|aseguradora)
life-insurance:
  en: (term|whole|universal) life; final expense; IUL; life policies; mortgage protection
  es: (seguros|pólizas) vida; vida (riesgo|ahorro); unit linked; vida decesos
annuities:
  en: (fixed|indexed|variable|immediate) annuity; 1035 exchanges
  es: renta vitalicia; seguros rentas; PIAS
property-and-casualty:
  en: P&C; (auto|home) (policies|coverage); general liability; (personal|commercial) lines; property liability coverage
  es: (seguros|pólizas|ramos) (hogar|auto|comercio|comunidades); multirriesgo; ramos (generales|diversos|patrimoniales); pólizas responsabilidad civil
commercial-lines:
  en: general liability; BOP policies; commercial (package|property|umbrella) (policies|coverage); (D&O|E&O|EPLI) (coverage|policies); inland marine
  es: (seguros|pólizas|multirriesgo) (pymes|industriales|comercios); RC profesional; todo riesgo construcción; riesgos industriales pólizas
commercial-auto-insurance:
  en: (fleet|trucking) (insurance|policies|coverage); motor truck cargo; commercial auto
  es: (pólizas|seguros) (flotas|flotillas|camiones)
personal-lines:
  en: (home|homeowners) auto; (renters|umbrella) policies; personal auto
  es: hogar auto; (pólizas|ramos) particulares; seguros (hogar|coche|moto)
home-insurance:
  en: (homeowners|renters|dwelling|household) (policies|claims|coverage); HO-3; buildings contents; home auto policies
  es: (multirriesgo|pólizas|siniestros) hogar; hogar auto; continente contenido; daños agua siniestros
motor-insurance:
  en: (auto|motor|car) (policies|claims|coverage); collision comprehensive; bodily injury auto
  es: (pólizas|siniestros|seguros) (auto|coche|vehículos|automotor); CIDE ASCIDE; SOAT; hogar auto
reinsurance:
  en: treaty facultative; cessions; excess loss; quota share; bordereaux
  es: reaseguradoras; cuota parte; exceso pérdida; contratos facultativos
actuarial-analysis:
  en: loss triangles; IBNR; mortality tables; ratemaking; (SOA|CAS|IFoA) exams
  es: (provisiones|reservas|notas) técnicas seguros; tablas mortalidad; IBNR; valuaciones actuariales
health-insurance-products:
  en: Medicare (Advantage|Supplement); Medigap; (ACA|marketplace) plans; HMO PPO; private medical insurance; AHIP
  es: (seguros|pólizas) salud; gastos médicos mayores; medicina prepaga; Isapre planes; seguros dentales
group-benefits-insurance:
  en: group (health|life|medical|disability) (plans|renewals|policies); voluntary benefits; self-funded plans
  es: pólizas colectivas; vida grupo; seguros convenio; salud colectivo
workers-compensation:
  en: work comp; first report injury; (workplace|work) injury claims; experience mod; return-to-work claims
  es: partes accidente (trabajo|mutua); Delt@ (accidentes|partes); (gestiones|trámites) mutua; (denuncias|siniestros) ART; reportes ARL
coverage-analysis:
  en: (review|explain|compare|determine|verify|interpret) (coverage|policy wording|exclusions); coverage (gaps|determinations|recommendations); limits deductibles; reservation rights; (went over|go over|review|compare) (limits|deductibles|exclusions|dec pages) (renewal|gaps|policy|client)
  es: (revisar|explicar|comparar|verificar|analizar) coberturas; condicionado póliza; garantías exclusiones; capitales asegurados; franquicias coberturas; (repasar|repaso|revisar|explicar|comparar) (asegurado|póliza) (cubre|coberturas|garantías|exclusiones|capitales)
solvency-ii:
  en: ORSA; QRTs; SFCR; solvency capital requirement
  es: ORSA; QRT; capital solvencia obligatorio
trid:
  en: loan estimates; closing disclosures; TILA-RESPA
  es: Loan Estimate; Closing Disclosure
respa:
  en: TRID; HUD-1; Regulation X
  es: TRID; HUD-1
finra-rules:
  en: Reg BI; U4 filings; broker-dealer (compliance|supervision); Series (7|24)
  es: cumplimiento broker-dealer; Series 7
mortgage-regulation:
  en: TRID; RESPA; HMDA; SAFE Act; MCOB; CeMAP; qualified mortgage ATR
  es: LCCI; ley 5/2019; ley crédito inmobiliario; FEIN FiAE; ley hipotecaria
accounting-software:
  en: QuickBooks; Xero; Sage (50|100|200|300|accounts); Intacct; NetSuite; FreshBooks; Peachtree; Great Plains; Zoho Books; MYOB; Tally ERP; FreeAgent; SAP FI; Business Central; Blackbaud Financial Edge; Oracle Financials
  es: ContaPlus; ContaSOL; a3CON; a3ECO; a3innuva; Sage (50|200|Despachos|Murano); CONTPAQi; Aspel COI; Tango Gestión; Siigo; World Office; Holded; Navision; Bejerman; Nubox; CONCAR; Alegra contabilidad; SAP FI; Anfix; Xubio; Colppy
billing-software:
  en: QuickBooks; Xero; FreshBooks; Zuora; Chargebee; Stripe Billing; Bill.com; Elite 3E; Aderant; (invoices|billing) (SAP|NetSuite|Sage|ERP)
  es: FacturaPlus; FactuSOL; Holded; Aspel (SAE|Facture); CONTPAQi Comercial; Quipu; FacturaDirecta; (facturar|facturación|facturas) (SAP|Sage|Navision|Odoo|Tango|ERP)
finance-software:
  en: Hyperion; Anaplan; Adaptive Insights; Planful; OneStream; BlackLine; FloQast; Kyriba; Bloomberg terminal; NetSuite; QuickBooks; SAP (FI|BPC); Oracle Financials
  es: Hyperion; Anaplan; SAP (FI|BPC); Tagetik; Sage XRT; Kyriba; Embat; Agicap; Navision
tax-software:
  en: Lacerte; UltraTax; ProSeries; ProConnect; Drake tax; CCH Axcess; ProSystem; GoSystem; OneSource tax; TaxAct; TaxSlayer; TaxCalc; Alphatax
  es: a3REN; a3SOC; a3ECO; a3ASESOR; Sage Despachos; Renta Web; Sociedades Web; SIAP aplicativos; PDT SUNAT; Holistor; Onvio
insurance-software:
  en: Applied (Epic|TAM); AMS360; EZLynx; HawkSoft; Guidewire; ClaimCenter; Duck Creek; Acturis; Xactimate; Vertafore
  es: ebroker; segElevia; Avant2; Codeoscopic; Guidewire; Gecose; SICAS
agency-management-systems:
  en: Applied (Epic|TAM); AMS360; EZLynx; HawkSoft; QQCatalyst; Sagitta; Acturis
  es: ebroker; segElevia; Gecose; SICAS
loan-origination-software:
  en: Encompass (LOS|loans|mortgage); Calyx Point; nCino; LendingPad; MeridianLink; LaserPro; BytePro; LOS mortgage
  es: Encompass (LOS|loans|mortgage); nCino; Calyx
automated-underwriting-systems:
  en: DU LP; DU LPA; AUS findings; Loan Prospector
  es: Desktop Underwriter; DU LP
core-banking-systems:
  en: Fiserv; Jack Henry; Symitar; Temenos; T24; Finacle; Flexcube; FIS Horizon
  es: Altamira banco; Temenos; T24; Bantotal; Cobis; Flexcube; terminal financiero
financial-planning-software:
  en: eMoney; MoneyGuidePro; RightCapital; NaviPlan; Voyant
  es: eMoney; MoneyGuidePro; Openfinance
erp:
  en: SAP; NetSuite; Oracle (EBS|Fusion|Financials); JD Edwards; PeopleSoft; Dynamics (365|NAV|AX|GP); Business Central; Epicor; Infor; Odoo; Acumatica; Syspro; Sage (X3|200|300); Workday Financials; Deltek; Lawson; QAD; Plex ERP; Unit4
  es: SAP; Navision; Business Central; Axapta; Sage (X3|200|Murano); Odoo; a3ERP; Softland; Tango Gestión; Siesa; TOTVS; Libra ERP; Ekon; Expertis; Intelisis; Defontana; JD Edwards; Microsip
erp-implementation:
  en: (implement|migrate|migration|go-live|rollout|conversion) (SAP|NetSuite|ERP|Oracle|Dynamics|S/4HANA|Odoo|Intacct); ERP (cutover|upgrade|selection); full-cycle implementations
  es: (implantar|implantación|implementar|implementación|migración|migrar|arranque) (SAP|ERP|Navision|Odoo|Business Central|S/4HANA); cambio ERP; roll-out SAP
functional-consulting:
  en: (configure|configuration|customizing) (SAP|Oracle|NetSuite|Dynamics|modules); fit-gap; functional (specs|design|consultant); business blueprint; SPRO
  es: (parametrizar|parametrización|configurar) (SAP|ERP|módulos|Navision|Odoo); (consultor|consultora) funcional; diseños funcionales; customizing; fit-gap
accounting-qualification:
  en: CPA; ACCA; CIMA qualified; ACA qualified; chartered accountant; CGMA; CIPFA; FCCA
  es: contador público (certificado|matriculado|colegiado); tarjeta profesional contador; ROAC; experto contable acreditado; censor jurado cuentas
cpa:
  en: (licensed|active) CPA; AICPA member
  es: CPA (licencia|certificado)
chartered-accountant:
  en: ACA qualified; FCA ICAEW
  es: ACA ICAEW
financial-certification:
  en: CFA; CFP; ChFC; FRM; CAIA; CeMAP; DipPFS; Series (7|6|63|65|66)
  es: EFPA; EFA asesor; MiFID II; CFA; AMIB; idóneo CNV; AMV certificación; LCCI
insurance-licence:
  en: (P&C|life health|property casualty) (licensed|license); licensed (insurance agent|producer); 2-20 license; 2-15 license; Cert CII
  es: (título|certificado) mediador seguros; registro DGSFP; cédula CNSF; matrícula SSN; certificado distribuidor seguros
nmls:
  en: licensed (loan originator|MLO|loan officer); SAFE MLO
  es: licencia (NMLS|MLO)

# Accounting
- slug: finance
  kind: knowledge
  en: [Finance, financial knowledge, financial acumen, financial literacy, financial concepts, financial principles]
  es: [Finanzas, conocimientos financieros]
  everyday: [Finance, Finanzas]
  related: [accounting]
- slug: accounting
  kind: practice
  en: [Accounting, accountancy, general accounting, financial accounting, accounting operations, accounting functions, accounting tasks, accounting processes, accounting procedures, accounting practices, corporate accounting, accounting activities, accounting duties, full-cycle accounting]
  es: [Contabilidad, contabilidad general, contabilidad financiera, gestión contable, tareas contables, conocimientos contables, administración contable, contaduría, ciclo contable, ciclo contable completo, procesos contables, operaciones contables, labores contables, área contable, trabajos contables, funciones contables]
  everyday: [Accounting, Contabilidad]
  broader: [finance]
- slug: bookkeeping
  kind: practice
  en: [Bookkeeping, keeping the books, full-charge bookkeeping, double-entry bookkeeping, maintaining accounting records, maintaining financial records, financial records, accounting records, recording financial transactions, financial transactions, general bookkeeping]
  es: [Teneduría de libros, llevanza de la contabilidad, llevar la contabilidad, libros contables, libros de contabilidad, partida doble]
  everyday: [financial records, accounting records, financial transactions]
  broader: [accounting]
  implies: [accounting]
- slug: statutory-book-filing
  kind: practice
  en: [Filing statutory books and accounts]
  es: [Legalización de libros, depósito de cuentas anuales, depósito de cuentas]
  broader: [accounting]
  implies: [accounting]
- slug: journal-entries
  kind: practice
  en: [Journal entries, posting journals, journal postings, accounting entries, preparing journal entries]
  es: [Asientos contables, registros contables, registraciones contables, apuntes contables, pólizas contables, imputaciones contables, contabilización de asientos, contabilización]
  everyday: [contabilización]
  broader: [bookkeeping]
  related: [general-ledger]
- slug: general-ledger
  kind: practice
  en: [General ledger, general ledger accounting, GL accounting, nominal ledger, general ledger maintenance, ledger maintenance]
  es: [Libro mayor, mayores contables, mayor general]
  broader: [bookkeeping]
  implies: [accounting]
- slug: trial-balance
  kind: practice
  en: [Trial balance]
  es: [Balance de sumas y saldos, sumas y saldos, balance de comprobación, balanza de comprobación]
  broader: [bookkeeping]
- slug: account-reconciliation
  kind: practice
  en: [Account reconciliation, reconciliations, reconciling accounts, balance sheet reconciliations, general ledger reconciliations, GL reconciliations, statement reconciliation, account analysis, reconciliation procedures, reconciliation processes]
  es: [Conciliación de cuentas, conciliaciones contables, conciliar cuentas, análisis de cuentas contables, cuadre de cuentas, conciliación de cuentas contables, análisis de cuentas, conciliaciones]
  everyday: [reconciliations, conciliaciones]
  broader: [bookkeeping]
- slug: bank-reconciliation
  kind: practice
  en: [Bank reconciliation, reconciling bank statements, bank account reconciliation, reconciling bank accounts, bank recs]
  es: [Conciliación bancaria, conciliar cuentas bancarias, conciliación de cuentas bancarias, conciliación de bancos, cuadre de bancos]
  broader: [account-reconciliation]
  implies: [account-reconciliation]
- slug: credit-card-reconciliation
  kind: practice
  en: [Credit card reconciliation, reconciling credit card statements]
  es: [Conciliación de tarjetas, conciliación de tarjetas de crédito]
  broader: [account-reconciliation]
  implies: [account-reconciliation]
- slug: resolving-discrepancies
  kind: practice
  en: [Resolving discrepancies, discrepancy resolution, investigating discrepancies, identifying discrepancies, vendor discrepancies, invoice discrepancies, billing discrepancies]
  es: [Resolución de descuadres, resolución de discrepancias]
  broader: [account-reconciliation]
- slug: financial-close
  kind: practice
  en: [Month-end close, month-end closing, monthly close, financial close, period-end close, accounting close, closing the books, month-end processes, quarter-end close, quarterly close, month-end closure, month-end close process, close process, period close, month-end]
  es: [Cierre contable, cierres contables mensuales, cierre mensual, cierre de mes, cierre financiero, cierre trimestral, cierre de periodo, proceso de cierre contable]
  everyday: [cierre mensual, cierre de mes, month-end]
  broader: [accounting]
  implies: [accounting]
  related: [year-end-close]
- slug: year-end-close
  kind: practice
  en: [Year-end close, year-end closing, annual close, year-end accounts]
  es: [Cierre del ejercicio, cierre contable anual, cierre anual, cierre de balance]
  everyday: [cierre anual]
  broader: [financial-close]
  implies: [financial-close, accounting]
- slug: accruals
  kind: practice
  en: [Accruals and prepayments, accruals, accrual accounting, accruals and deferrals, prepayments, prepaid expenses]
  es: [Periodificaciones, provisiones contables, devengos, devengamientos, provisiones]
  everyday: [accruals, devengos, provisiones]
  broader: [financial-close]
- slug: fixed-asset-accounting
  kind: practice
  en: [Fixed asset accounting, fixed assets, fixed asset register, depreciation schedules, asset accounting, depreciation]
  es: [Contabilidad de activos fijos, activos fijos, gestión del inmovilizado, bienes de uso, amortización del inmovilizado, amortizaciones, depreciaciones]
  everyday: [depreciation, amortizaciones]
  broader: [accounting]
  implies: [accounting]
- slug: intercompany-accounting
  kind: practice
  en: [Intercompany accounting, intercompany transactions, intercompany reconciliations]
  es: [Contabilidad intercompañía, operaciones intragrupo, conciliaciones intercompany]
  broader: [financial-close]
  implies: [accounting]
- slug: cost-accounting
  kind: practice
  en: [Cost accounting, product costing, standard costing, costing, costing models, cost models, manufacturing costs, production costs, manufacturing accounting]
  es: [Contabilidad de costes, contabilidad de costos, contabilidad analítica, costeo, cálculo de costes, modelos de costes, costes estándar, costos estándar, costes de producción, costos de producción, costes, costos]
  everyday: [costing, costeo, costes, costos]
  broader: [accounting]
  implies: [accounting]
  related: [management-accounting]
- slug: job-costing
  kind: practice
  en: [Job costing, job cost accounting, job cost reports]
  es: [Costeo por órdenes, costes por orden de trabajo]
  broader: [cost-accounting]
  implies: [cost-accounting]
- slug: cost-allocation
  kind: practice
  en: [Cost allocation, expense allocation, indirect cost allocation, overhead allocation]
  es: [Reparto de costes, imputación de costes, asignación de costos]
  broader: [cost-accounting]
- slug: fund-accounting
  kind: practice
  en: [Investment fund accounting, NAV calculation]
  es: [Contabilidad de fondos de inversión, cálculo del valor liquidativo]
  broader: [accounting]
  implies: [accounting]
- slug: nonprofit-accounting
  kind: practice
  en: [Nonprofit accounting, not-for-profit accounting, charity accounting]
  es: [Contabilidad de entidades sin ánimo de lucro]
  broader: [accounting]
  implies: [accounting]
- slug: grant-accounting
  kind: practice
  en: [Grant accounting]
  es: [Contabilidad de subvenciones]
  broader: [nonprofit-accounting]
  implies: [accounting]
- slug: public-sector-accounting
  kind: practice
  en: [Public sector accounting, governmental accounting]
  es: [Contabilidad pública, contabilidad gubernamental]
  broader: [accounting]
  implies: [accounting]
- slug: public-accounting
  kind: knowledge
  en: [Public accounting, accountancy practice, CPA firm experience]
  es: [Experiencia en despacho contable, estudio contable, asesoría contable, despacho contable]
  everyday: [estudio contable, asesoría contable, despacho contable]
  broader: [accounting]
  implies: [accounting]
- slug: shared-services-finance
  kind: knowledge
  en: [Finance shared services, shared service centre experience]
  es: [Centro de servicios compartidos]
  broader: [finance]
- slug: project-accounting
  kind: practice
  en: [Project accounting, project cost accounting]
  es: [Contabilidad de proyectos, control económico de proyectos]
  broader: [accounting]
  implies: [accounting]

# Financial reporting and standards
- slug: financial-reporting
  kind: practice
  en: [Financial reporting, financial reports, preparing financial reports, monthly financial reporting, external financial reporting]
  es: [Reporting financiero, informes financieros, reportes financieros, reportes contables, informes contables, informes económicos, elaboración de informes financieros, elaboración de reportes financieros]
  broader: [finance]
  related: [management-reporting]
- slug: financial-statements
  kind: practice
  en: [Financial statements, financial statement preparation, preparing financial statements, annual accounts, statutory accounts]
  es: [Estados financieros, elaboración de estados financieros, estados contables, cuentas anuales, confección de balances, armado de balances, EEFF]
  broader: [financial-reporting]
- slug: balance-sheets
  kind: knowledge
  en: [Balance sheets]
  es: [Balance de situación, balance general, balances]
  everyday: [balances]
  broader: [financial-statements]
- slug: inflation-adjustment
  kind: practice
  en: [Inflation accounting]
  es: [Ajuste por inflación]
  broader: [financial-statements]
- slug: income-statements
  kind: practice
  en: [Preparing income statements, income statements, profit and loss statements, P&L statements]
  es: [Elaboración de la cuenta de resultados, estado de resultados, cuenta de pérdidas y ganancias]
  broader: [financial-statements]
  related: [pnl-management]
- slug: cash-flow-statements
  kind: practice
  en: [Cash flow statements]
  es: [Estado de flujos de efectivo]
  broader: [financial-statements]
- slug: financial-consolidation
  kind: practice
  en: [Financial consolidation, group consolidation, consolidated financial statements, consolidation of accounts]
  es: [Consolidación contable, consolidación de estados financieros, consolidación financiera, cuentas consolidadas]
  broader: [financial-reporting]
  implies: [financial-reporting, accounting]
- slug: sec-reporting
  kind: practice
  en: [SEC reporting, SEC filings]
  es: [Reporting a la SEC, informes a la SEC]
  broader: [financial-reporting]
  implies: [financial-reporting]
- slug: xbrl
  kind: technology
  en: [XBRL]
  es: [XBRL]
  broader: [financial-reporting]
- slug: accounting-standards
  kind: knowledge
  en: [Accounting standards, accounting principles, accounting regulations, technical accounting, accounting policies]
  es: [Normativa contable, normas contables, principios contables, políticas contables]
  broader: [accounting]
- slug: inventory-accounting
  kind: practice
  en: [Inventory accounting, inventory valuation]
  es: [Contabilidad de inventarios, valoración de existencias, valuación de inventarios]
  broader: [accounting]
  implies: [accounting]
- slug: construction-accounting
  kind: practice
  en: [Construction accounting]
  es: [Contabilidad de obras, contabilidad de constructoras]
  broader: [accounting]
  implies: [accounting]
  related: [project-accounting]
- slug: property-accounting
  kind: practice
  en: [Property accounting, real estate accounting]
  es: [Contabilidad inmobiliaria]
  broader: [accounting]
  implies: [accounting]
- slug: client-trust-accounting
  kind: practice
  en: [Trust accounting, IOLTA accounts, client money accounting]
  es: [Contabilidad de fondos de clientes]
  broader: [accounting]
- slug: commission-calculation
  kind: practice
  en: [Commission calculations, calculating commissions, commission processing]
  es: [Cálculo de comisiones, liquidación de comisiones]
  broader: [accounting]
  related: [payroll]
- slug: payroll-accounting
  kind: practice
  en: [Payroll accounting, payroll journals]
  es: [Contabilización de nóminas]
  broader: [accounting]
  related: [payroll]
- slug: ifrs
  kind: knowledge
  en: [IFRS, International Financial Reporting Standards, international accounting standards]
  es: [NIIF, Normas Internacionales de Información Financiera, normas internacionales de contabilidad]
  broader: [accounting-standards]
  implies: [accounting-standards]
- slug: gaap
  kind: knowledge
  en: [GAAP, generally accepted accounting principles, GAAP accounting, GAAP accounting standards, GAAP standards, GAAP principles, GAAP compliance]
  es: [PCGA, principios de contabilidad generalmente aceptados]
  broader: [accounting-standards]
  implies: [accounting-standards]
- slug: us-gaap
  kind: knowledge
  en: [US GAAP]
  es: [US GAAP]
  broader: [accounting-standards]
  implies: [accounting-standards, gaap]
- slug: spanish-gaap
  kind: knowledge
  en: [Spanish GAAP, Spanish General Accounting Plan]
  es: [Plan General Contable, Plan General de Contabilidad, PGC]
  broader: [accounting-standards]
  implies: [accounting-standards]
- slug: revenue-recognition
  kind: knowledge
  en: [Revenue recognition, revenue accounting, ASC 606, IFRS 15]
  es: [Reconocimiento de ingresos, NIIF 15]
  broader: [accounting-standards]
- slug: lease-accounting
  kind: knowledge
  en: [Lease accounting, ASC 842, IFRS 16]
  es: [Contabilidad de arrendamientos, NIIF 16]
  broader: [accounting-standards]
  implies: [accounting]
- slug: uk-gaap
  kind: knowledge
  en: [UK GAAP, FRS 102]
  es: [UK GAAP]
  broader: [accounting-standards]
  implies: [accounting-standards]
- slug: mexican-nif
  kind: knowledge
  en: [Mexican financial reporting standards, Mexican GAAP]
  es: [NIF mexicanas, NIF]
  everyday: [NIF]
  broader: [accounting-standards]
  implies: [accounting-standards]

# Payables, receivables and billing
- slug: accounts-payable
  kind: practice
  en: [Accounts payable, payables, purchase ledger, AP, accounts payable processing]
  es: [Cuentas por pagar, cuentas a pagar, contabilidad de proveedores, CxP]
  everyday: [payables, AP]
  broader: [bookkeeping]
  related: [accounts-receivable]
- slug: invoice-processing
  kind: practice
  en: [Invoice processing, processing invoices, invoice matching, invoice coding, invoice verification, invoice entry, three-way match, three-way matching, 3-way match, vendor invoices, supplier invoices, vendor invoicing, invoice approval]
  es: [Registro de facturas, contabilización de facturas, carga de facturas, revisión de facturas, control de facturas, facturas de proveedores, causación de facturas, ingreso de facturas, recepción de facturas, validación de facturas, carga de facturas de proveedores, control de comprobantes, carga de comprobantes, registro de comprobantes]
  broader: [accounts-payable]
  related: [invoicing]
- slug: supplier-payments
  kind: practice
  en: [Supplier payments, vendor payments, payment runs, check runs, paying suppliers, disbursements, cash disbursements, paying bills, check requests, check request processing]
  es: [Pago a proveedores, gestión de pagos, órdenes de pago, remesas de pagos, programación de pagos, control de pagos]
  broader: [accounts-payable]
- slug: cheque-issuing
  kind: practice
  en: [Issuing cheques]
  es: [Emisión de cheques]
  broader: [supplier-payments]
- slug: expense-reports
  kind: practice
  en: [Expense reports, expense claims, employee expenses, expense reporting, travel and expenses, expense reimbursements, processing reimbursements]
  es: [Notas de gastos, rendición de gastos, liquidación de gastos, control de viáticos, comprobación de gastos]
  everyday: [expense reimbursements, travel and expenses]
  broader: [accounts-payable]
- slug: corporate-cards
  kind: practice
  en: [Corporate card administration, credit card expenses]
  es: [Gestión de tarjetas corporativas]
  broader: [expense-reports]
- slug: vendor-statement-reconciliation
  kind: practice
  en: [Supplier statement reconciliation, vendor statements, vendor statement reconciliation, supplier reconciliations, vendor reconciliations]
  es: [Conciliación de proveedores, conciliación de cuentas de proveedores]
  broader: [accounts-payable]
  implies: [account-reconciliation]
- slug: vendor-setup
  kind: practice
  en: [Vendor setup, vendor master, vendor onboarding, supplier onboarding, maintaining vendor files]
  es: [Alta de proveedores, maestro de proveedores]
  broader: [accounts-payable]
- slug: expense-tracking
  kind: practice
  en: [Expense tracking, tracking expenditures]
  es: [Seguimiento de gastos, registro de gastos]
  broader: [cost-control]
- slug: procure-to-pay
  kind: knowledge
  en: [Procure-to-pay, purchase-to-pay]
  es: [Ciclo de compra a pago, proceso procure-to-pay]
  broader: [finance]
  related: [accounts-payable]
- slug: accounts-receivable
  kind: practice
  en: [Accounts receivable, receivables, sales ledger, AR]
  es: [Cuentas por cobrar, cuentas a cobrar, contabilidad de clientes, CxC]
  everyday: [receivables, AR]
  broader: [bookkeeping]
  related: [accounts-payable]
- slug: customer-and-supplier-ledgers
  kind: practice
  en: [Customer and supplier account control]
  es: [Control de cuentas corrientes, cuentas corrientes, conciliación de cuentas corrientes, análisis de cuentas corrientes, análisis de cuentas de clientes y proveedores]
  everyday: [cuentas corrientes]
  broader: [bookkeeping]
  related: [account-reconciliation]
- slug: chart-of-accounts
  kind: knowledge
  en: [Chart of accounts]
  es: [Plan de cuentas, catálogo de cuentas]
  broader: [bookkeeping]
- slug: gl-coding
  kind: practice
  en: [GL coding, general ledger coding, account coding, expense coding]
  es: [Codificación contable, imputación de gastos]
  broader: [bookkeeping]
  related: [journal-entries]
- slug: invoicing
  kind: practice
  en: [Invoicing, billing, issuing invoices, raising invoices, preparing invoices, customer billing, creating invoices, client billing, billing management, billing processes, billing operations, invoice generation, generating invoices, invoice creation, sending invoices, customer invoicing, client invoicing]
  es: [Facturación, emisión de facturas, emitir facturas, elaboración de facturas, confección de facturas, facturación a clientes, gestión de facturas, control de facturación, realización de facturas, generación de facturas, gestión de facturación, proceso de facturación]
  everyday: [billing, Facturación]
  broader: [accounts-receivable]
  related: [invoice-processing]
- slug: e-invoicing
  kind: practice
  en: [Electronic invoicing, e-invoicing]
  es: [Facturación electrónica, factura electrónica, comprobantes electrónicos]
  broader: [invoicing]
  implies: [invoicing]
- slug: verifactu
  kind: knowledge
  en: [VeriFactu]
  es: [VeriFactu]
  broader: [e-invoicing]
- slug: credit-notes
  kind: practice
  en: [Credit notes, credit memos]
  es: [Notas de crédito, notas de crédito y débito, facturas rectificativas]
  broader: [invoicing]
- slug: issuing-receipts
  kind: practice
  en: [Issuing receipts]
  es: [Emisión de recibos, elaboración de recibos]
  broader: [invoicing]
- slug: contract-billing
  kind: practice
  en: [Contract billing, project billing]
  es: [Facturación de proyectos]
  broader: [invoicing]
  implies: [invoicing]
- slug: cfdi
  kind: knowledge
  en: [CFDI]
  es: [CFDI, Comprobante Fiscal Digital por Internet, timbrado de facturas]
  broader: [e-invoicing]
- slug: debt-collection
  kind: practice
  en: [Debt collection, collections, credit control, chasing payments, debt recovery, credit and collections, collection calls, collecting overdue accounts, past due accounts, delinquent accounts, unpaid accounts, overdue invoices, outstanding invoices, accounts receivable collections, AR collections, payment collection follow-up]
  es: [Gestión de cobros, cobranzas, recobro, gestión de cobranzas, reclamación de impagados, gestión de impagados, recuperación de cartera, crédito y cobranza, gestión de morosidad, impagados, morosidad, cartera vencida, reclamación de deuda, reclamación de cobros, seguimiento de cobros, control de cobros, cobranza telefónica, recuperación de deuda, seguimiento de cobranzas, control de cobranzas, seguimiento de impagados]
  everyday: [collections, cobranzas, recobro, impagados, morosidad]
  broader: [accounts-receivable]
- slug: payment-plans
  kind: practice
  en: [Arranging payment plans, payment plans, payment arrangements]
  es: [Acuerdos de pago, planes de pago, convenios de pago]
  everyday: [payment plans, planes de pago]
  broader: [debt-collection]
- slug: cash-application
  kind: practice
  en: [Cash application, cash allocation, payment posting, posting payments, applying payments, cash receipts, processing cash receipts]
  es: [Aplicación de cobros, registro de cobros, aplicación de pagos, imputación de cobros, registro de cobranzas, conciliación de cobranzas, ingreso de cobranzas]
  broader: [accounts-receivable]
- slug: ageing-reports
  kind: practice
  en: [Ageing reports, aging reports, aged debtors, AR aging, aging analysis]
  es: [Antigüedad de saldos, análisis de antigüedad de saldos]
  broader: [accounts-receivable]
- slug: chargebacks
  kind: practice
  en: [Chargebacks, chargeback management]
  es: [Contracargos, gestión de contracargos]
  broader: [accounts-receivable]
- slug: order-to-cash
  kind: knowledge
  en: [Order-to-cash, O2C]
  es: [Ciclo de pedido a cobro, proceso order-to-cash]
  broader: [finance]
  related: [accounts-receivable]

# Treasury
- slug: treasury
  kind: practice
  en: [Treasury management, treasury, corporate treasury, treasury operations]
  es: [Tesorería, gestión de tesorería, control de tesorería]
  everyday: [treasury, Tesorería]
  broader: [finance]
- slug: cash-flow-management
  kind: practice
  en: [Cash flow management, cash flow, managing cash flow, liquidity management, cash management]
  es: [Gestión del flujo de caja, flujo de caja, flujo de fondos, flujo de efectivo, gestión de liquidez, control de fondos]
  everyday: [cash flow]
  broader: [treasury]
- slug: cash-flow-analysis
  kind: practice
  en: [Cash flow analysis]
  es: [Análisis de flujo de caja, análisis de flujo de fondos]
  broader: [cash-flow-management]
- slug: cash-flow-forecasting
  kind: practice
  en: [Cash flow forecasting, cash forecasting, cash flow projections]
  es: [Previsión de tesorería, proyección de flujo de caja, proyección de flujo de fondos, armado de cashflow]
  broader: [treasury]
  related: [financial-forecasting]
- slug: petty-cash
  kind: practice
  en: [Petty cash, petty cash management]
  es: [Caja chica, fondo fijo, caja menor, rendición de caja chica]
  broader: [treasury]
- slug: bank-relations
  kind: practice
  en: [Bank relationship management, banking relationships, liaising with banks]
  es: [Relación con bancos, negociación bancaria, relación con entidades financieras, negociación con bancos]
  broader: [treasury]
- slug: bank-transactions
  kind: practice
  en: [Bank transactions, wire transfers, online banking, bank deposits, banking portals, wires, wire payments]
  es: [Gestiones bancarias, trámites bancarios, transferencias bancarias, banca electrónica, home banking, depósitos bancarios, plataformas bancarias, banca online, portales bancarios, control bancario, movimientos bancarios, gestión de bancos]
  everyday: [transferencias bancarias, wires]
  broader: [treasury]
- slug: ach-payments
  kind: practice
  en: [ACH payments, ACH]
  es: [Pagos ACH]
  broader: [bank-transactions]
- slug: working-capital
  kind: practice
  en: [Working capital management, working capital]
  es: [Gestión del circulante, capital de trabajo, capital circulante, fondo de maniobra]
  broader: [treasury]
- slug: factoring
  kind: knowledge
  en: [Invoice factoring, factoring, invoice discounting]
  es: [Factoring, factoraje, descuento de facturas]
  broader: [working-capital]
- slug: reverse-factoring
  kind: knowledge
  en: [Reverse factoring, supply chain finance]
  es: [Confirming]
  everyday: [Confirming]
  broader: [working-capital]
- slug: payments-and-collections
  kind: practice
  en: [Payments and collections, payments and receipts]
  es: [Cobros y pagos, gestión de cobros y pagos, control de cobros y pagos, pagos y cobranzas]
  broader: [treasury]
  related: [supplier-payments, debt-collection]
- slug: bank-remittances
  kind: practice
  en: [Direct debit runs, direct debits]
  es: [Remesas bancarias, remesas, remesas SEPA, domiciliaciones bancarias]
  everyday: [direct debits, remesas]
  broader: [treasury]
- slug: debt-management
  kind: practice
  en: [Corporate debt management, debt management]
  es: [Gestión de deuda financiera]
  broader: [treasury]
- slug: covenant-compliance
  kind: practice
  en: [Covenant compliance, debt covenants, loan covenants]
  es: [Cumplimiento de covenants]
  broader: [debt-management]
- slug: foreign-exchange
  kind: knowledge
  en: [Foreign exchange, forex, currency exchange]
  es: [Divisas, mercado de divisas, cambio de divisas, operaciones cambiarias]
  broader: [financial-markets]
  related: [treasury]

# Planning and control
- slug: financial-management
  kind: practice
  en: [Financial management, managing finances, financial operations, financial oversight, financial administration, financial processes]
  es: [Gestión financiera, dirección financiera, administración financiera, gestión económico-financiera, gestión económica, control económico]
  everyday: [financial processes]
  broader: [finance]
  implies: [finance]
- slug: fpa
  kind: practice
  en: [Financial planning and analysis, FP&A]
  es: [Planificación y análisis financiero, planeación y análisis financiero, planeamiento financiero]
  broader: [finance]
  implies: [finance, financial-analysis]
- slug: budgeting
  kind: practice
  en: [Budgeting, budget management, managing budgets, budget planning, budget preparation, preparing budgets, budget control, budget development, developing budgets, annual budgets, operating budgets, budget tracking, budget administration, budget monitoring, budget oversight, budget creation, creating budgets, budgetary control, budgetary management, budget setting, budgets, departmental budgets]
  es: [Gestión presupuestaria, control presupuestario, gestión de presupuestos, control de presupuestos, planificación presupuestaria, presupuesto anual, seguimiento presupuestario, control presupuestal, seguimiento del presupuesto, ejecución presupuestaria, presupuestación, manejo de presupuestos, planeación presupuestal, gestión presupuestal, armado de presupuesto anual]
  everyday: [budgets]
  broader: [financial-management]
  related: [financial-forecasting]
- slug: financial-forecasting
  kind: practice
  en: [Financial forecasting, forecasting, financial projections, financial forecasts, rolling forecasts, financial forecast preparation, budget forecasting]
  es: [Previsiones financieras, proyecciones financieras, pronósticos financieros, forecast, elaboración de previsiones, previsiones, proyecciones]
  everyday: [forecasting, forecast, previsiones, proyecciones]
  broader: [fpa]
  related: [budgeting]
- slug: cost-forecasting
  kind: practice
  en: [Cost forecasting, expense forecasting, expense projections]
  es: [Previsión de costes]
  broader: [financial-forecasting]
  implies: [financial-forecasting]
- slug: financial-analysis
  kind: practice
  en: [Financial analysis, analysing financial data, analyzing financial data, financial statement analysis, financial analytics, financial performance analysis, analyzing financial information, financial data, financial performance]
  es: [Análisis financiero, análisis económico-financiero, análisis de estados financieros, análisis de balances]
  everyday: [financial data, financial performance]
  broader: [finance]
  implies: [finance]
- slug: balance-sheet-analysis
  kind: practice
  en: [Balance sheet analysis]
  es: [interpretación de balances]
  broader: [financial-analysis]
- slug: financial-modelling
  kind: practice
  en: [Financial modelling, financial modeling, financial models, building financial models]
  es: [Modelización financiera, modelos financieros, modelado financiero, modelación financiera]
  broader: [financial-analysis]
  implies: [financial-analysis]
- slug: scenario-analysis
  kind: practice
  en: [Scenario analysis, scenario planning, scenario modeling, what-if analysis]
  es: [Análisis de escenarios]
  broader: [financial-modelling]
- slug: sensitivity-analysis
  kind: practice
  en: [Sensitivity analysis]
  es: [Análisis de sensibilidad]
  broader: [financial-modelling]
- slug: lbo-modelling
  kind: practice
  en: [LBO modelling, LBO modeling, LBO models]
  es: [Modelos LBO]
  broader: [financial-modelling]
  implies: [financial-modelling]
- slug: variance-analysis
  kind: practice
  en: [Variance analysis, budget variance analysis, budget vs actual, variance reporting, budget versus actual, budget to actual]
  es: [Análisis de desviaciones, análisis de desvíos, análisis de variaciones, control de desviaciones]
  broader: [fpa]
- slug: budget-analysis
  kind: practice
  en: [Budget analysis]
  es: [Análisis presupuestario]
  broader: [budgeting]
- slug: budget-reporting
  kind: practice
  en: [Budget reporting, budget reports]
  es: [Informes presupuestarios]
  broader: [budgeting]
- slug: management-accounting
  kind: practice
  en: [Management accounting, managerial accounting, controlling, financial controlling, financial control, controllership]
  es: [Control de gestión, contabilidad de gestión, control financiero, contraloría, contabilidad gerencial]
  everyday: [controlling]
  broader: [fpa]
  related: [cost-accounting]
  implies: [accounting]
- slug: finance-business-partnering
  kind: practice
  en: [Finance business partnering]
  es: [Apoyo financiero al negocio]
  broader: [fpa]
- slug: financial-strategy
  kind: practice
  en: [Financial strategy, strategic financial planning, strategic finance]
  es: [Estrategia financiera, planificación financiera estratégica]
  broader: [financial-management]
  related: [strategic-planning]
- slug: financial-planning
  kind: practice
  en: [Financial planning]
  es: [Planificación financiera, planeación financiera]
  everyday: [Financial planning]
  broader: [finance]
  related: [fpa, financial-advice]
- slug: cost-control
  kind: practice
  en: [Cost control, controlling costs, cost management, expense control, managing costs, expense management, controlling expenses, cost tracking]
  es: [Control de costes, control de costos, control de gastos, gestión de costes, gestión de costos]
  broader: [financial-management]
  related: [cost-reduction]
- slug: cost-reduction
  kind: practice
  en: [Cost reduction, reducing costs, cost optimisation, cost optimization, cost savings]
  es: [Reducción de costes, reducción de costos, optimización de costes, optimización de costos, ahorro de costes]
  everyday: [cost savings]
  broader: [financial-management]
  related: [cost-control]
- slug: cost-analysis
  kind: practice
  en: [Cost analysis, analysing costs, analyzing costs, expense analysis, cost reporting, cost reports]
  es: [Análisis de costes, análisis de costos, análisis de gastos, informes de costes, estudio de costes]
  broader: [financial-analysis]
- slug: cost-estimating
  kind: practice
  en: [Cost estimating, estimating, project estimating, project estimation, preparing estimates, preparing cost estimates, job estimating, estimates]
  es: [Estimación de costes, estimación de costos, valoración de costes, estimaciones económicas]
  everyday: [estimating, estimates]
  related: [construction-estimating, sales-quotes]
- slug: profitability-analysis
  kind: practice
  en: [Profitability analysis, margin analysis]
  es: [Análisis de rentabilidad, análisis de márgenes]
  broader: [financial-analysis]
- slug: pnl-management
  kind: practice
  en: [P&L management, P&L, profit and loss, P&L responsibility, P&L ownership, profit and loss management]
  es: [Gestión de la cuenta de resultados, cuenta de resultados, cuenta de explotación, pérdidas y ganancias]
  broader: [financial-management]
- slug: capital-budgeting
  kind: practice
  en: [Capital budgeting, investment appraisal, capex planning, capex management]
  es: [Evaluación de proyectos de inversión, gestión de capex, presupuesto de inversiones, evaluación de proyectos]
  everyday: [evaluación de proyectos]
  broader: [financial-analysis]
- slug: ratio-analysis
  kind: practice
  en: [Ratio analysis, financial ratios]
  es: [Análisis de ratios, ratios financieros, razones financieras, indicadores financieros]
  broader: [financial-analysis]
  implies: [financial-analysis]
- slug: revenue-analysis
  kind: practice
  en: [Revenue analysis, revenue reports, revenue reporting]
  es: [Análisis de ingresos, control de ingresos]
  broader: [financial-analysis]
  implies: [financial-analysis]

# Corporate finance and investment
- slug: corporate-finance
  kind: knowledge
  en: [Corporate finance]
  es: [Finanzas corporativas, finanzas empresariales]
  broader: [finance]
  implies: [finance]
- slug: mergers-and-acquisitions
  kind: practice
  en: [Mergers and acquisitions, M&A, corporate acquisitions]
  es: [Fusiones y adquisiciones, compraventa de empresas]
  everyday: [M&A]
  broader: [corporate-finance]
- slug: deal-origination
  kind: practice
  en: [Deal origination, deal sourcing]
  es: [Originación de operaciones]
  broader: [corporate-finance]
- slug: deal-structuring
  kind: practice
  en: [Deal structuring]
  es: [Estructuración de operaciones]
  broader: [corporate-finance]
- slug: business-valuation
  kind: practice
  en: [Business valuation, company valuation, valuation, valuation analysis]
  es: [Valoración de empresas, valuación de empresas, valorización de empresas]
  everyday: [valuation]
  broader: [corporate-finance]
- slug: dcf
  kind: practice
  en: [Discounted cash flow, DCF]
  es: [Descuento de flujos de caja, flujos de caja descontados]
  broader: [business-valuation]
- slug: due-diligence
  kind: practice
  en: [Due diligence]
  es: [Due diligence, debida diligencia, diligencia debida]
  everyday: [Due diligence]
  broader: [corporate-finance]
- slug: financial-due-diligence
  kind: practice
  en: [Financial due diligence]
  es: [Due diligence financiera]
  broader: [due-diligence]
  implies: [due-diligence]
- slug: capital-raising
  kind: practice
  en: [Capital raising, raising capital, raising investment, funding rounds]
  es: [Captación de capital, rondas de financiación, levantamiento de capital, búsqueda de financiación]
  broader: [corporate-finance]
- slug: project-finance
  kind: knowledge
  en: [Project finance, project financing]
  es: [Financiación de proyectos, financiamiento de proyectos]
  broader: [corporate-finance]
- slug: capital-structure
  kind: knowledge
  en: [Capital structure]
  es: [Estructura de capital]
  broader: [corporate-finance]
- slug: leveraged-finance
  kind: knowledge
  en: [Leveraged finance]
  es: [Financiación apalancada]
  broader: [corporate-finance]
- slug: investor-relations
  kind: practice
  en: [Investor relations, investor communications]
  es: [Relación con inversores, relación con inversionistas]
  broader: [corporate-finance]
- slug: investment-banking
  kind: knowledge
  en: [Investment banking]
  es: [Banca de inversión]
  broader: [corporate-finance]
- slug: private-equity
  kind: knowledge
  en: [Private equity]
  es: [Capital privado]
  everyday: [Private equity]
  broader: [corporate-finance]
  related: [venture-capital]
- slug: venture-capital
  kind: knowledge
  en: [Venture capital]
  es: [Capital riesgo, capital emprendedor]
  everyday: [Venture capital]
  broader: [corporate-finance]
- slug: financial-markets
  kind: knowledge
  en: [Financial markets, capital markets]
  es: [Mercados financieros, mercado de capitales, mercado de valores]
  broader: [finance]
  implies: [finance]
- slug: investment-management
  kind: practice
  en: [Investment management, investment portfolio management, managing investment portfolios, portfolio management]
  es: [Gestión de inversiones, gestión de carteras de inversión, administración de portafolios de inversión]
  everyday: [portfolio management]
  broader: [finance]
  implies: [finance]
- slug: portfolio-monitoring
  kind: practice
  en: [Portfolio monitoring]
  es: [Seguimiento de carteras de inversión]
  broader: [investment-management]
- slug: investment-analysis
  kind: practice
  en: [Investment analysis, investment research]
  es: [Análisis de inversiones]
  broader: [investment-management]
  implies: [financial-analysis]
- slug: equity-research
  kind: practice
  en: [Equity research]
  es: [Análisis de renta variable]
  broader: [investment-analysis]
  implies: [investment-analysis]
- slug: equities
  kind: knowledge
  en: [Equities, equity markets, stock market]
  es: [Renta variable, mercado bursátil]
  everyday: [Equities]
  broader: [financial-markets]
  implies: [financial-markets]
- slug: fixed-income
  kind: knowledge
  en: [Fixed income, bond markets]
  es: [Renta fija, mercado de bonos]
  broader: [financial-markets]
  implies: [financial-markets]
- slug: corporate-bonds
  kind: knowledge
  en: [Corporate bonds]
  es: [Bonos corporativos]
  broader: [fixed-income]
  implies: [fixed-income]
- slug: derivatives
  kind: knowledge
  en: [Financial derivatives, derivatives, futures and options]
  es: [Derivados financieros, futuros y opciones]
  everyday: [derivatives]
  broader: [financial-markets]
  implies: [financial-markets]
- slug: credit-default-swaps
  kind: knowledge
  en: [Credit default swaps]
  es: [Permutas de incumplimiento crediticio]
  broader: [derivatives]
  implies: [derivatives]
- slug: securities-trading
  kind: practice
  en: [Securities trading, trading, trade execution]
  es: [Compraventa de valores, operaciones bursátiles, intermediación bursátil]
  everyday: [trading]
  broader: [financial-markets]
  implies: [financial-markets]
- slug: trade-settlement
  kind: practice
  en: [Trade settlement, securities settlement]
  es: [Liquidación de valores]
  broader: [securities-trading]
- slug: investment-funds
  kind: knowledge
  en: [Investment funds, mutual funds]
  es: [Fondos de inversión, fondos comunes de inversión, fondos mutuos]
  everyday: [mutual funds]
  broader: [investment-management]
- slug: fund-administration
  kind: practice
  en: [Fund administration]
  es: [Administración de fondos de inversión]
  broader: [investment-funds]
- slug: wealth-management
  kind: practice
  en: [Wealth management, private banking]
  es: [Gestión de patrimonios, banca privada, gestión patrimonial]
  broader: [investment-management]
  related: [financial-advice]
- slug: asset-allocation
  kind: practice
  en: [Asset allocation]
  es: [Asignación de activos]
  broader: [investment-management]
- slug: investment-performance
  kind: practice
  en: [Investment performance analysis, investment performance]
  es: [Análisis de rentabilidad de carteras]
  everyday: [investment performance]
  broader: [investment-management]
- slug: financial-advice
  kind: practice
  en: [Financial advice, financial advising, financial advisory, financial guidance, investment advice, investment advisory, personal financial planning]
  es: [Asesoramiento financiero, asesoría financiera, planificación financiera personal]
  broader: [finance]
- slug: retirement-planning
  kind: practice
  en: [Retirement planning, pension advice]
  es: [Planificación de la jubilación, asesoramiento previsional]
  everyday: [Retirement planning]
  broader: [financial-advice]
- slug: risk-profiling
  kind: practice
  en: [Investor risk profiling, assessing risk tolerance, risk tolerance]
  es: [Perfilado de inversores]
  everyday: [risk tolerance]
  broader: [financial-advice]
- slug: pension-products
  kind: knowledge
  en: [Pension products, pension administration]
  es: [Productos de pensiones, administración de planes de pensiones]
  broader: [retirement-planning]

# Audit, control and financial risk
- slug: auditing
  kind: practice
  en: [Auditing, audit, conducting audits, performing audits]
  es: [Auditoría, realización de auditorías]
  everyday: [Auditing, audit, Auditoría]
- slug: financial-audit
  kind: practice
  en: [Financial audit, external audit, statutory audit, financial statement audit]
  es: [Auditoría financiera, auditoría de cuentas, auditoría externa, auditoría contable, revisoría fiscal]
  broader: [auditing]
  implies: [auditing]
  related: [internal-audit]
- slug: single-audit
  kind: knowledge
  en: [Single Audit, Uniform Guidance audit]
  es: [Auditoría Single Audit]
  broader: [financial-audit]
- slug: internal-audit
  kind: practice
  en: [Internal audit, internal auditing]
  es: [Auditoría interna]
  broader: [auditing]
  implies: [auditing]
  related: [internal-controls]
- slug: audit-support
  kind: practice
  en: [Audit support, audit preparation, liaising with auditors, preparing for audits, audit readiness]
  es: [Atención de auditorías, preparación de auditorías, soporte a auditorías, colaboración con auditores]
  broader: [auditing]
- slug: internal-controls
  kind: practice
  en: [Internal controls, financial controls, internal control framework]
  es: [Control interno, sistemas de control interno]
  broader: [auditing]
  related: [risk-management]
- slug: forensic-accounting
  kind: practice
  en: [Forensic accounting, forensic audit]
  es: [Auditoría forense, contabilidad forense]
  broader: [auditing]
  implies: [accounting]
- slug: workpapers
  kind: practice
  en: [Workpapers, working papers, audit workpapers, audit documentation]
  es: [Papeles de trabajo]
  broader: [auditing]
- slug: audit-planning
  kind: practice
  en: [Audit planning, audit plans, audit programs]
  es: [Planificación de auditorías, plan de auditoría]
  broader: [auditing]
  implies: [auditing]
- slug: audit-reports
  kind: practice
  en: [Audit reports, audit reporting]
  es: [Informes de auditoría]
  broader: [auditing]
- slug: sox
  kind: knowledge
  en: [SOX, Sarbanes-Oxley, SOX compliance]
  es: [SOX, ley Sarbanes-Oxley]
  broader: [internal-controls]
  implies: [internal-controls]
- slug: control-testing
  kind: practice
  en: [Control testing, testing internal controls]
  es: [Pruebas de controles, evaluación de controles]
  broader: [internal-controls]
- slug: fraud-prevention
  kind: practice
  en: [Fraud prevention, fraud detection, fraud investigation, anti-fraud]
  es: [Prevención del fraude, detección de fraude, antifraude]
  broader: [risk-management]
- slug: financial-risk
  kind: practice
  en: [Financial risk management, financial risk]
  es: [Gestión de riesgos financieros, riesgos financieros]
  broader: [risk-management]
  implies: [risk-management]
- slug: credit-risk
  kind: practice
  en: [Credit risk, credit analysis, credit risk analysis, credit assessment, credit risk management, creditworthiness, assessing creditworthiness, creditworthiness assessment, credit evaluation]
  es: [Riesgo de crédito, análisis de crédito, riesgo crediticio, análisis crediticio, evaluación crediticia, análisis de solvencia]
  broader: [financial-risk]
- slug: financial-spreading
  kind: practice
  en: [Financial statement spreading, spreading financials]
  es: [Vaciado de estados financieros]
  broader: [credit-risk]
- slug: market-risk
  kind: practice
  en: [Market risk]
  es: [Riesgo de mercado]
  broader: [financial-risk]
  implies: [financial-risk]
- slug: hedging
  kind: practice
  en: [Hedging, hedging strategies]
  es: [Coberturas financieras]
  broader: [financial-risk]
  related: [derivatives]
- slug: operational-risk
  kind: practice
  en: [Operational risk, operational risk management]
  es: [Riesgo operacional, riesgo operativo]
  broader: [risk-management]
  implies: [risk-management]

# Tax
- slug: taxation
  kind: knowledge
  en: [Taxation, tax, tax law, tax regulations, tax legislation, tax accounting, tax laws and regulations, tax code]
  es: [Fiscalidad, impuestos, tributación, normativa fiscal, normativa tributaria, derecho tributario, derecho fiscal, normativa impositiva, legislación tributaria, leyes impositivas, normas impositivas, gestión fiscal, gestión de impuestos, gestión tributaria, conocimientos impositivos, conocimientos fiscales, conocimientos tributarios, área fiscal, materia fiscal]
  everyday: [tax, impuestos]
  broader: [finance]
- slug: tax-returns
  kind: practice
  en: [Tax returns, tax preparation, tax filing, preparing tax returns, tax compliance, tax return preparation]
  es: [Liquidación de impuestos, presentación de impuestos, declaraciones fiscales, declaraciones de impuestos, declaraciones tributarias, modelos tributarios, preparación de impuestos, liquidaciones impositivas, cálculo de impuestos, presentación de declaraciones juradas, declaraciones juradas, DDJJ, obligaciones fiscales, obligaciones tributarias, modelos fiscales, impuestos trimestrales]
  everyday: [declaraciones juradas]
  broader: [taxation]
  implies: [taxation]
- slug: tax-planning
  kind: practice
  en: [Tax planning, tax advisory, tax advice, tax consulting, tax strategy]
  es: [Asesoramiento fiscal, planificación fiscal, asesoría fiscal, asesoría tributaria, planeación fiscal, planificación tributaria, asesoramiento impositivo, planificación impositiva, consultoría fiscal, consultas fiscales]
  broader: [taxation]
  implies: [taxation]
- slug: vat
  kind: knowledge
  en: [VAT, value added tax, VAT returns]
  es: [IVA, impuesto sobre el valor añadido, impuesto al valor agregado, liquidación de IVA, IGV, modelo 303]
  everyday: [VAT]
  broader: [taxation]
  implies: [taxation]
  related: [sales-tax]
- slug: vat-ledgers
  kind: practice
  en: [VAT ledgers]
  es: [Libros de IVA, libro IVA digital]
  broader: [vat]
- slug: sales-tax
  kind: knowledge
  en: [Sales tax, sales and use tax]
  es: [Impuesto sobre las ventas]
  broader: [taxation]
  implies: [taxation]
  related: [vat]
- slug: corporate-tax
  kind: knowledge
  en: [Corporate tax, corporation tax, corporate income tax]
  es: [Impuesto de sociedades, impuesto sobre sociedades, ISR de personas morales, modelo 200]
  broader: [taxation]
  implies: [taxation]
- slug: tax-provision
  kind: practice
  en: [Tax provision, income tax provision, ASC 740, deferred tax]
  es: [Provisión de impuestos, impuestos diferidos]
  broader: [corporate-tax]
  implies: [taxation]
- slug: personal-income-tax
  kind: knowledge
  en: [Personal income tax, individual tax returns, individual income tax, personal tax, self assessment tax returns, Form 1040]
  es: [IRPF, declaración de la renta, impuesto sobre la renta de las personas físicas, ISR de personas físicas]
  broader: [taxation]
  implies: [taxation]
- slug: self-employed-tax
  kind: knowledge
  en: [Self-employment tax, sole trader accounts]
  es: [Fiscalidad de autónomos, contabilidad de autónomos]
  broader: [taxation]
  implies: [taxation]
- slug: withholding-tax
  kind: knowledge
  en: [Withholding tax, tax withholding]
  es: [Retenciones fiscales, retenciones y percepciones, retención en la fuente, retenciones de impuestos, modelo 111, retenciones]
  everyday: [retenciones]
  broader: [taxation]
  implies: [taxation]
- slug: sicore
  kind: tool
  en: [SICORE]
  es: [SICORE]
  broader: [withholding-tax]
- slug: gross-receipts-tax
  kind: knowledge
  en: [Gross receipts tax]
  es: [Impuesto sobre los ingresos brutos, ingresos brutos, IIBB]
  everyday: [ingresos brutos]
  broader: [taxation]
  implies: [taxation]
- slug: arba
  kind: practice
  en: [ARBA]
  es: [ARBA]
  broader: [gross-receipts-tax]
- slug: convenio-multilateral
  kind: practice
  en: [Argentine multilateral tax agreement]
  es: [Convenio Multilateral, SIFERE]
  broader: [gross-receipts-tax]
  implies: [gross-receipts-tax]
- slug: international-tax
  kind: knowledge
  en: [International tax, international taxation]
  es: [Fiscalidad internacional, tributación internacional]
  broader: [taxation]
  implies: [taxation]
- slug: transfer-pricing
  kind: knowledge
  en: [Transfer pricing]
  es: [Precios de transferencia, operaciones vinculadas]
  broader: [international-tax]
  implies: [taxation]
- slug: tax-audits
  kind: practice
  en: [Tax audits, tax inspections, tax controversy, tax notices]
  es: [Inspecciones fiscales, auditorías fiscales, inspecciones de Hacienda, fiscalizaciones, requerimientos impositivos, requerimientos de Hacienda, requerimientos fiscales, atención de requerimientos fiscales]
  everyday: [fiscalizaciones]
  broader: [taxation]
  implies: [taxation]
- slug: income-tax
  kind: knowledge
  en: [Income tax, income tax returns]
  es: [Impuesto sobre la renta, ISR, impuesto a las ganancias, impuesto a la renta]
  broader: [taxation]
  implies: [taxation]
- slug: partnership-tax
  kind: knowledge
  en: [Partnership tax, partnership tax returns, Form 1065]
  es: [Fiscalidad de sociedades de personas]
  broader: [income-tax]
  implies: [taxation]
- slug: trust-and-estate-tax
  kind: knowledge
  en: [Estate and gift tax, inheritance tax, trust taxation]
  es: [Impuesto de sucesiones y donaciones, impuesto sobre sucesiones y donaciones]
  broader: [taxation]
  implies: [taxation]
- slug: tax-research
  kind: practice
  en: [Tax research]
  es: [Investigación fiscal, análisis de normativa fiscal]
  broader: [taxation]
  implies: [taxation]
- slug: state-and-local-tax
  kind: knowledge
  en: [State and local tax, multi-state tax]
  es: [Impuestos estatales y locales, impuestos provinciales y municipales]
  broader: [taxation]
  implies: [taxation]
- slug: wealth-tax
  kind: knowledge
  en: [Wealth tax]
  es: [Impuesto sobre el patrimonio, impuesto sobre los bienes personales, bienes personales]
  everyday: [bienes personales]
  broader: [taxation]
  implies: [taxation]
- slug: monotributo
  kind: knowledge
  en: [Argentine monotributo regime]
  es: [Régimen de monotributo, monotributo]
  everyday: [monotributo]
  broader: [taxation]
- slug: property-tax
  kind: knowledge
  en: [Property tax]
  es: [Impuesto sobre bienes inmuebles, impuesto predial]
  broader: [state-and-local-tax]
- slug: afip
  kind: tool
  en: [ARCA (AFIP), AFIP]
  es: [ARCA (AFIP), AFIP, ARCA, aplicativos de AFIP]
  everyday: [ARCA]
  broader: [tax-returns]
- slug: information-returns
  kind: practice
  en: [Tax information returns]
  es: [Declaraciones informativas]
  broader: [tax-returns]
- slug: sii
  kind: practice
  en: [SII tax filings]
  es: [Trámites del SII, SII]
  everyday: [SII]
  broader: [tax-returns]
- slug: sat-mexico
  kind: practice
  en: [Mexican SAT filings]
  es: [Trámites ante el SAT, portal del SAT]
  broader: [tax-returns]
- slug: dian
  kind: practice
  en: [DIAN filings]
  es: [Trámites ante la DIAN, DIAN]
  broader: [tax-returns]
- slug: sunat
  kind: practice
  en: [SUNAT filings]
  es: [Trámites ante la SUNAT, SUNAT]
  broader: [tax-returns]
- slug: aeat
  kind: practice
  en: [Spanish tax agency filings]
  es: [Trámites con la Agencia Tributaria, AEAT, trámites con Hacienda, Agencia Tributaria]
  everyday: [Agencia Tributaria]
  broader: [tax-returns]
- slug: tax-year-end
  kind: practice
  en: [Tax year-end]
  es: [Cierre fiscal]
  broader: [tax-returns]
- slug: form-990
  kind: practice
  en: [Form 990]
  es: [Formulario 990]
  broader: [tax-returns]
- slug: form-1099
  kind: practice
  en: [1099 reporting, 1099s, 1099 preparation, 1099 filing, 1099 tax forms, 1099 forms]
  es: [Formularios 1099]
  everyday: [1099s]
  broader: [information-returns]
- slug: modelo-347
  kind: practice
  en: [Spanish form 347]
  es: [Modelo 347]
  broader: [information-returns]
- slug: diot
  kind: practice
  en: [DIOT]
  es: [DIOT]
  broader: [information-returns]
- slug: informacion-exogena
  kind: practice
  en: [Colombian third-party tax reporting]
  es: [Información exógena, medios magnéticos]
  broader: [information-returns]

# Banking
- slug: financial-services
  kind: knowledge
  en: [Financial services, financial services industry, financial sector, finance industry, financial industry]
  es: [Servicios financieros, sector financiero, industria financiera]
  everyday: [Financial services, Servicios financieros]
  broader: [finance]
- slug: financial-mathematics
  kind: knowledge
  en: [Financial mathematics]
  es: [Matemáticas financieras]
  broader: [finance]
- slug: banking
  kind: knowledge
  en: [Banking, banking industry, banking sector]
  es: [Banca, sector bancario, rubro bancario]
  everyday: [Banking, Banca]
  broader: [financial-services]
  implies: [financial-services]
- slug: retail-banking
  kind: knowledge
  en: [Retail banking, consumer banking, branch banking, personal banking]
  es: [Banca minorista, banca de particulares, banca personas, banca retail]
  broader: [banking]
  implies: [banking]
- slug: account-opening
  kind: practice
  en: [Opening bank accounts, account opening]
  es: [Apertura de cuentas bancarias]
  everyday: [account opening]
  broader: [retail-banking]
- slug: financial-product-sales
  kind: practice
  en: [Selling financial products, financial sales, financial services sales]
  es: [Venta de productos financieros, comercialización de productos financieros, venta de productos bancarios, colocación de productos financieros]
  broader: [retail-banking]
  implies: [sales]
- slug: branch-management
  kind: practice
  en: [Bank branch management, branch management]
  es: [Dirección de oficina bancaria, gerencia de sucursal bancaria]
  everyday: [branch management]
  broader: [retail-banking]
- slug: corporate-banking
  kind: knowledge
  en: [Corporate banking, business banking, commercial banking]
  es: [Banca de empresas, banca corporativa, banca empresarial]
  broader: [banking]
  implies: [banking]
- slug: banking-products
  kind: knowledge
  en: [Banking products, financial products, bank products and services]
  es: [Productos bancarios, productos financieros, productos y servicios bancarios]
  broader: [banking]
- slug: deposit-products
  kind: knowledge
  en: [Deposit products, deposit accounts]
  es: [Productos de pasivo, productos de ahorro]
  broader: [banking-products]
  implies: [banking-products]
- slug: credit-card-products
  kind: knowledge
  en: [Credit card products]
  es: [Productos de tarjeta de crédito, tarjetas de crédito]
  everyday: [tarjetas de crédito]
  broader: [banking-products]
  implies: [banking-products]
- slug: banking-operations
  kind: practice
  en: [Banking operations, bank operations, banking back office]
  es: [Operativa bancaria, operaciones bancarias, back office bancario]
  broader: [banking]
  implies: [banking]
- slug: teller-operations
  kind: practice
  en: [Teller transactions, teller operations, teller experience]
  es: [Caja bancaria, operaciones de ventanilla, ventanilla bancaria]
  broader: [banking-operations]
  implies: [banking]
- slug: lending
  kind: practice
  en: [Lending, loan origination, originating loans]
  es: [Concesión de préstamos, colocación de créditos, otorgamiento de créditos]
  everyday: [Lending]
  broader: [banking]
- slug: loan-processing
  kind: practice
  en: [Loan processing, processing loan applications, loan documentation, loan applications]
  es: [Tramitación de préstamos, tramitación de créditos]
  broader: [lending]
- slug: loan-servicing
  kind: practice
  en: [Loan servicing, loan administration, loan portfolio management, mortgage servicing]
  es: [Administración de préstamos, gestión de cartera de créditos]
  everyday: [Loan servicing]
  broader: [lending]
- slug: credit-administration
  kind: practice
  en: [Credit administration]
  es: [Administración de créditos]
  broader: [lending]
- slug: mortgages
  kind: knowledge
  en: [Mortgage lending, mortgages, mortgage loans, home loans, mortgage products]
  es: [Hipotecas, préstamos hipotecarios, créditos hipotecarios, financiación hipotecaria, productos hipotecarios]
  everyday: [mortgages, Hipotecas]
  broader: [lending]
- slug: mortgage-origination
  kind: practice
  en: [Mortgage origination]
  es: [Originación de hipotecas]
  broader: [mortgages]
- slug: fha-loans
  kind: knowledge
  en: [FHA loans, FHA]
  es: [Préstamos FHA]
  broader: [mortgages]
- slug: va-loans
  kind: knowledge
  en: [VA loans]
  es: [Préstamos VA]
  broader: [mortgages]
- slug: conventional-loans
  kind: knowledge
  en: [Conventional loans, conventional mortgages, conforming loans]
  es: [Hipotecas convencionales]
  broader: [mortgages]
- slug: mortgage-guidelines
  kind: knowledge
  en: [Mortgage investor guidelines, investor guidelines, agency guidelines, Fannie Mae guidelines]
  es: [Criterios de inversores hipotecarios]
  broader: [mortgages]
- slug: automated-underwriting-systems
  kind: tool
  en: [Automated underwriting systems, Desktop Underwriter, Loan Product Advisor]
  es: [Sistemas de evaluación hipotecaria automática]
  broader: [loan-underwriting]
- slug: mortgage-processing
  kind: practice
  en: [Mortgage processing]
  es: [Tramitación de hipotecas]
  broader: [mortgages, loan-processing]
- slug: appraisal-review
  kind: practice
  en: [Appraisal review]
  es: [Revisión de tasaciones]
  broader: [mortgage-processing]
- slug: post-closing
  kind: practice
  en: [Mortgage post-closing, post-closing]
  es: [Posfirma hipotecaria]
  everyday: [post-closing]
  broader: [mortgage-processing]
- slug: commercial-lending
  kind: practice
  en: [Commercial lending, business lending, commercial loans, corporate lending]
  es: [Financiación a empresas, crédito empresarial]
  broader: [lending]
  implies: [lending]
- slug: sba-loans
  kind: knowledge
  en: [SBA loans, SBA lending, SBA loan programs]
  es: [Préstamos SBA]
  broader: [commercial-lending]
- slug: consumer-lending
  kind: practice
  en: [Consumer lending, consumer loans, personal loans]
  es: [Crédito al consumo, préstamos personales, financiación al consumo]
  everyday: [préstamos personales]
  broader: [lending]
  implies: [lending]
- slug: microfinance
  kind: knowledge
  en: [Microfinance]
  es: [Microfinanzas, microcréditos]
  broader: [lending]
- slug: loan-underwriting
  kind: practice
  en: [Loan underwriting, credit underwriting, loan evaluation, evaluating loans]
  es: [Evaluación de solicitudes de préstamo]
  broader: [lending]
  related: [credit-risk]
- slug: loan-closing
  kind: practice
  en: [Loan closing, closing loans]
  es: [Formalización de préstamos]
  broader: [lending]
- slug: trade-finance
  kind: knowledge
  en: [Trade finance]
  es: [Financiación del comercio exterior, financiamiento de comercio exterior]
  broader: [corporate-banking]
- slug: payment-systems
  kind: knowledge
  en: [Payment systems, payments industry, electronic payments, digital payments, payments, payment processing]
  es: [Medios de pago, sistemas de pago, pagos electrónicos]
  everyday: [Medios de pago, payments]
  broader: [financial-services]
- slug: fintech
  kind: knowledge
  en: [Fintech, financial technology]
  es: [Fintech, tecnología financiera]
  everyday: [Fintech]
  broader: [financial-services]
- slug: financial-regulation
  kind: knowledge
  en: [Financial regulation, banking regulations, financial services regulation, financial compliance]
  es: [Regulación financiera, normativa bancaria, regulación bancaria, normativa financiera]
  broader: [regulatory-compliance]
  related: [banking]
- slug: lending-regulations
  kind: knowledge
  en: [Lending regulations, lending compliance]
  es: [Normativa de crédito]
  broader: [financial-regulation]
- slug: community-reinvestment-act
  kind: knowledge
  en: [Community Reinvestment Act]
  es: [Ley de Reinversión Comunitaria]
  broader: [financial-regulation]
- slug: regulatory-reporting
  kind: practice
  en: [Regulatory reporting, regulatory returns]
  es: [Reporting regulatorio, reportes regulatorios, régimen informativo]
  broader: [regulatory-compliance]
- slug: basel
  kind: knowledge
  en: [Basel accords, Basel III]
  es: [Acuerdos de Basilea, Basilea III]
  broader: [financial-regulation]
  implies: [financial-regulation]
- slug: aml
  kind: knowledge
  en: [Anti-money laundering, AML, money laundering prevention, BSA/AML, AML/CFT, Bank Secrecy Act, BSA]
  es: [Prevención del blanqueo de capitales, prevención de lavado de dinero, prevención de lavado de activos, blanqueo de capitales, PBC/FT, PLD, PBC, PLAFT]
  everyday: [BSA]
  broader: [financial-regulation]
  related: [kyc]
- slug: ofac
  kind: knowledge
  en: [OFAC]
  es: [OFAC]
  broader: [sanctions-compliance]
- slug: sanctions-compliance
  kind: practice
  en: [Sanctions compliance, sanctions screening]
  es: [Cumplimiento de sanciones internacionales]
  broader: [regulatory-compliance]
  related: [aml]
- slug: kyc
  kind: practice
  en: [KYC, know your customer, customer due diligence]
  es: [KYC, conoce a tu cliente, debida diligencia del cliente]
  broader: [aml]
- slug: transaction-monitoring
  kind: practice
  en: [Transaction monitoring]
  es: [Monitoreo de transacciones, monitorización de operaciones]
  broader: [aml]
- slug: suspicious-activity-reporting
  kind: practice
  en: [Suspicious activity reporting, suspicious activity reports]
  es: [Reporte de operaciones sospechosas, comunicación de operaciones sospechosas]
  broader: [aml]
  implies: [aml]

# Insurance
- slug: insurance
  kind: knowledge
  en: [Insurance, insurance industry, insurance products, insurance sector]
  es: [Seguros, sector asegurador, sector seguros, productos aseguradores]
  everyday: [Insurance, Seguros]
  broader: [financial-services]
- slug: insurance-claims
  kind: practice
  en: [Insurance claims handling, claims handling, claims processing, claims management, insurance claims]
  es: [Tramitación de siniestros, gestión de siniestros, siniestros, atención de siniestros]
  everyday: [siniestros]
  broader: [insurance]
- slug: loss-adjusting
  kind: practice
  en: [Loss adjusting, claims adjusting, damage appraisal]
  es: [Peritación de siniestros, peritación de seguros, ajuste de siniestros, liquidación de siniestros]
  broader: [insurance-claims]
  implies: [insurance]
- slug: subrogation
  kind: practice
  en: [Subrogation]
  es: [Recobro de siniestros]
  broader: [insurance-claims]
- slug: claims-investigation
  kind: practice
  en: [Claims investigation, investigating claims]
  es: [Investigación de siniestros]
  broader: [insurance-claims]
- slug: claims-reserving
  kind: practice
  en: [Setting claim reserves, claims reserving, loss reserving]
  es: [Reservas de siniestros, provisiones de siniestros]
  broader: [insurance-claims]
- slug: underwriting
  kind: practice
  en: [Underwriting, underwriting guidelines, underwriting principles, underwriting processes]
  es: [Suscripción de riesgos, suscripción de seguros]
  broader: [financial-services]
  related: [insurance, credit-risk]
- slug: insurance-policy-administration
  kind: practice
  en: [Insurance policy administration, policy servicing, policy issuance, policy renewals]
  es: [Gestión de pólizas, emisión de pólizas, renovación de pólizas]
  broader: [insurance]
  implies: [insurance]
- slug: certificates-of-insurance
  kind: practice
  en: [Certificates of insurance]
  es: [Certificados de seguro]
  broader: [insurance-policy-administration]
- slug: policy-endorsements
  kind: practice
  en: [Policy endorsements, endorsements]
  es: [Endosos de pólizas, suplementos de pólizas]
  everyday: [endorsements]
  broader: [insurance-policy-administration]
- slug: insurance-applications
  kind: practice
  en: [Insurance applications]
  es: [Solicitudes de seguro]
  broader: [insurance-policy-administration]
- slug: insurance-sales
  kind: practice
  en: [Insurance sales, selling insurance, insurance broking, insurance brokerage]
  es: [Venta de seguros, mediación de seguros, comercialización de seguros, correduría de seguros]
  broader: [insurance]
  implies: [insurance, sales]
- slug: insurance-quoting
  kind: practice
  en: [Insurance quoting, insurance quotes, quoting policies]
  es: [Cotización de seguros, tarificación de seguros, cotización de pólizas]
  broader: [insurance-sales]
- slug: insurance-placement
  kind: practice
  en: [Insurance placement, remarketing policies, carrier submissions]
  es: [Colocación de riesgos]
  broader: [insurance-sales]
  implies: [insurance]
- slug: carrier-relations
  kind: practice
  en: [Working with insurers, insurance carriers]
  es: [Relación con aseguradoras]
  everyday: [insurance carriers]
  broader: [insurance-sales]
- slug: life-insurance
  kind: knowledge
  en: [Life insurance products, life insurance sales, life and annuity]
  es: [Ramo de vida, venta de seguros de vida]
  broader: [insurance]
  implies: [insurance]
- slug: annuities
  kind: knowledge
  en: [Annuities]
  es: [Rentas vitalicias]
  broader: [life-insurance]
- slug: property-and-casualty
  kind: knowledge
  en: [Property and casualty insurance, property and casualty, P&C insurance, general insurance]
  es: [Seguros generales, seguros patrimoniales, seguros de no vida, seguros de daños]
  broader: [insurance]
  implies: [insurance]
- slug: commercial-lines
  kind: knowledge
  en: [Commercial lines insurance, commercial lines, commercial insurance, commercial insurance products]
  es: [Seguros de empresa, seguros empresariales]
  broader: [property-and-casualty]
  implies: [property-and-casualty]
- slug: commercial-auto-insurance
  kind: knowledge
  en: [Commercial auto insurance]
  es: [Seguros de flotas]
  broader: [commercial-lines]
  implies: [insurance]
- slug: personal-lines
  kind: knowledge
  en: [Personal lines insurance, personal lines]
  es: [Seguros de particulares]
  broader: [property-and-casualty]
  implies: [property-and-casualty]
- slug: home-insurance
  kind: knowledge
  en: [Home insurance products, home insurance, homeowners insurance]
  es: [Ramo de hogar, seguros de hogar]
  everyday: [home insurance, homeowners insurance, seguros de hogar]
  broader: [personal-lines]
  implies: [insurance]
- slug: motor-insurance
  kind: knowledge
  en: [Motor insurance products, auto insurance, motor insurance]
  es: [Ramo de autos, seguros de auto, seguros de automóviles]
  everyday: [auto insurance, motor insurance, seguros de auto]
  broader: [property-and-casualty]
  implies: [insurance]
- slug: reinsurance
  kind: knowledge
  en: [Reinsurance]
  es: [Reaseguro]
  broader: [insurance]
  implies: [insurance]
- slug: actuarial-analysis
  kind: practice
  en: [Actuarial analysis, actuarial modelling, actuarial modeling, actuarial science]
  es: [Cálculo actuarial, análisis actuarial, ciencias actuariales, actuaría]
  broader: [insurance]
- slug: health-insurance-products
  kind: knowledge
  en: [Health insurance products, health insurance industry]
  es: [Ramo de salud]
  broader: [insurance]
  implies: [insurance]
- slug: group-benefits-insurance
  kind: knowledge
  en: [Group benefits insurance, employee benefits broking]
  es: [Seguros colectivos]
  broader: [insurance]
  implies: [insurance]
- slug: workers-compensation
  kind: knowledge
  en: [Workers' compensation claims, workers' compensation, workers comp]
  es: [Tramitación de accidentes de trabajo]
  everyday: [workers' compensation, workers comp]
  broader: [insurance]
- slug: coverage-analysis
  kind: practice
  en: [Coverage analysis, coverage review, insurance coverage, insurance needs analysis]
  es: [Análisis de coberturas]
  everyday: [insurance coverage]
  broader: [insurance]
- slug: solvency-ii
  kind: knowledge
  en: [Solvency II]
  es: [Solvencia II]
  broader: [financial-regulation]
  implies: [financial-regulation]
  related: [insurance]
- slug: trid
  kind: knowledge
  en: [TRID]
  es: [TRID]
  broader: [financial-regulation]
- slug: respa
  kind: knowledge
  en: [RESPA]
  es: [RESPA]
  broader: [financial-regulation]
- slug: finra-rules
  kind: knowledge
  en: [FINRA rules, FINRA regulations, FINRA]
  es: [Normativa FINRA]
  everyday: [FINRA]
  broader: [financial-regulation]
- slug: mortgage-regulation
  kind: knowledge
  en: [Mortgage regulations, mortgage lending regulations, mortgage compliance]
  es: [Normativa hipotecaria]
  broader: [financial-regulation]
  implies: [financial-regulation]

# Accounting and finance software
- slug: accounting-software
  kind: tool
  en: [Accounting software, accounting systems, accounting packages, bookkeeping software, financial systems, computerized accounting]
  es: [Software contable, programas de contabilidad, sistemas contables, programas contables, software de contabilidad, paquetes contables, ERP contable]
  related: [erp, accounting]
- slug: billing-software
  kind: tool
  en: [Billing software, billing systems, invoicing software]
  es: [Programas de facturación, software de facturación]
  broader: [finance-software]
  related: [invoicing]
- slug: quickbooks
  kind: tool
  en: [QuickBooks, QuickBooks Online, QBO, Intuit QuickBooks, QuickBooks Desktop]
  es: [QuickBooks]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: xero
  kind: tool
  en: [Xero]
  es: [Xero]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: sage
  kind: tool
  en: [Sage, Sage accounting]
  es: [Sage]
  everyday: [Sage]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: sage-50
  kind: tool
  en: [Sage 50, Sage Line 50]
  es: [Sage 50]
  broader: [sage]
  implies: [sage, accounting-software]
- slug: sage-200
  kind: tool
  en: [Sage 200]
  es: [Sage 200, Sage Murano]
  broader: [sage]
  implies: [sage, erp]
- slug: sage-300
  kind: tool
  en: [Sage 300]
  es: [Sage 300]
  broader: [sage]
  implies: [sage]
- slug: sage-intacct
  kind: tool
  en: [Sage Intacct, Intacct]
  es: [Sage Intacct]
  broader: [sage]
  implies: [sage, accounting-software]
- slug: sage-100
  kind: tool
  en: [Sage 100, MAS 90]
  es: [Sage 100]
  broader: [sage]
  implies: [sage]
- slug: sage-x3
  kind: tool
  en: [Sage X3]
  es: [Sage X3]
  broader: [sage]
  implies: [sage, erp]
- slug: contaplus
  kind: tool
  en: [ContaPlus, Sage ContaPlus]
  es: [ContaPlus]
  broader: [accounting-software]
  implies: [accounting-software]
  related: [sage-50]
- slug: facturaplus
  kind: tool
  en: [FacturaPlus, Sage FacturaPlus]
  es: [FacturaPlus]
  broader: [accounting-software]
  related: [contaplus]
  implies: [accounting-software]
- slug: a3-software
  kind: tool
  en: [Wolters Kluwer A3, a3ASESOR]
  es: [Wolters Kluwer A3, programa A3, software A3, A3]
  everyday: [A3]
  broader: [accounting-software]
- slug: a3con
  kind: tool
  en: [a3CON, a3ASESOR con]
  es: [a3CON]
  broader: [a3-software]
  implies: [a3-software, accounting-software]
  related: [a3eco]
- slug: a3eco
  kind: tool
  en: [a3ECO, a3ASESOR eco]
  es: [a3ECO]
  broader: [a3-software]
  implies: [a3-software, accounting-software]
- slug: sage-despachos
  kind: tool
  en: [Sage Despachos, Sage Despachos Connected]
  es: [Sage Despachos]
  broader: [sage]
  implies: [sage, accounting-software]
- slug: contasol
  kind: tool
  en: [ContaSOL]
  es: [ContaSOL]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: factusol
  kind: tool
  en: [FactuSOL]
  es: [FactuSOL]
  broader: [accounting-software]
  related: [contasol]
  implies: [accounting-software]
- slug: holded
  kind: tool
  en: [Holded]
  es: [Holded]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: contpaqi
  kind: tool
  en: [CONTPAQi, Contpaq]
  es: [CONTPAQi]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: aspel
  kind: tool
  en: [Aspel]
  es: [Aspel]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: tango-gestion
  kind: tool
  en: [Tango Gestión]
  es: [Tango Gestión, Tango, sistema Tango]
  everyday: [Tango]
  broader: [accounting-software]
  implies: [accounting-software, erp]
- slug: bejerman
  kind: tool
  en: [Bejerman]
  es: [Bejerman, sistema Bejerman]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: onvio
  kind: tool
  en: [Onvio]
  es: [Onvio]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: siigo
  kind: tool
  en: [Siigo]
  es: [Siigo]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: freshbooks
  kind: tool
  en: [FreshBooks]
  es: [FreshBooks]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: holistor
  kind: tool
  en: [Holistor]
  es: [Holistor]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: helisa
  kind: tool
  en: [Helisa]
  es: [Helisa]
  broader: [accounting-software]
  implies: [accounting-software]
- slug: finance-software
  kind: tool
  en: [Finance software, financial software]
  es: [Software financiero, herramientas financieras]
  related: [accounting-software]
- slug: hyperion
  kind: tool
  en: [Oracle Hyperion, Hyperion]
  es: [Oracle Hyperion]
  broader: [finance-software]
  implies: [finance-software]
- slug: anaplan
  kind: tool
  en: [Anaplan]
  es: [Anaplan]
  broader: [finance-software]
- slug: adaptive-planning
  kind: tool
  en: [Workday Adaptive Planning, Adaptive Insights]
  es: [Workday Adaptive Planning]
  broader: [finance-software]
  implies: [finance-software]
- slug: blackline
  kind: tool
  en: [BlackLine]
  es: [BlackLine]
  broader: [finance-software]
  implies: [finance-software]
- slug: concur
  kind: tool
  en: [SAP Concur, Concur]
  es: [SAP Concur]
  everyday: [Concur]
  broader: [finance-software]
  related: [expense-reports]
- slug: bloomberg-terminal
  kind: tool
  en: [Bloomberg Terminal, Bloomberg]
  es: [Terminal Bloomberg]
  everyday: [Bloomberg]
  broader: [finance-software]
  implies: [finance-software]
- slug: murex
  kind: tool
  en: [Murex]
  es: [Murex]
  broader: [finance-software]
  related: [calypso]
- slug: calypso
  kind: tool
  en: [Calypso]
  es: [Calypso]
  broader: [finance-software]
- slug: insurance-software
  kind: tool
  en: [Insurance software]
  es: [Software de seguros]
  broader: [finance-software]
- slug: tax-software
  kind: tool
  en: [Tax software, tax preparation software]
  es: [Software fiscal, aplicativos impositivos]
  broader: [finance-software]
- slug: bill-com
  kind: tool
  en: [Bill.com]
  es: [Bill.com]
  broader: [finance-software]
- slug: expensify
  kind: tool
  en: [Expensify]
  es: [Expensify]
  broader: [finance-software]
  related: [concur]
- slug: caseware
  kind: tool
  en: [CaseWare]
  es: [CaseWare]
  broader: [finance-software]
- slug: floqast
  kind: tool
  en: [FloQast]
  es: [FloQast]
  broader: [finance-software]
  related: [blackline]
- slug: onestream
  kind: tool
  en: [OneStream]
  es: [OneStream]
  broader: [finance-software]
  related: [hyperion]
- slug: workiva
  kind: tool
  en: [Workiva, Wdesk]
  es: [Workiva]
  broader: [finance-software]
- slug: capital-iq
  kind: tool
  en: [Capital IQ, CapIQ]
  es: [Capital IQ]
  broader: [finance-software]
  related: [bloomberg-terminal]
- slug: factset
  kind: tool
  en: [FactSet]
  es: [FactSet]
  broader: [finance-software]
  related: [bloomberg-terminal]
- slug: pitchbook
  kind: tool
  en: [PitchBook]
  es: [PitchBook]
  broader: [finance-software]
- slug: encompass
  kind: tool
  en: [Encompass LOS, Ellie Mae Encompass]
  es: [Encompass LOS]
  broader: [finance-software]
  related: [mortgage-processing]
- slug: loan-origination-software
  kind: tool
  en: [Loan origination software, loan origination systems]
  es: [Software de originación de préstamos]
  broader: [finance-software]
- slug: core-banking-systems
  kind: tool
  en: [Core banking systems, core banking software]
  es: [Core bancario]
  broader: [finance-software]
- slug: financial-planning-software
  kind: tool
  en: [Financial planning software]
  es: [Software de planificación financiera]
  broader: [finance-software]
- slug: lacerte
  kind: tool
  en: [Lacerte]
  es: [Lacerte]
  broader: [tax-software]
  implies: [tax-software]
- slug: ultratax
  kind: tool
  en: [UltraTax, UltraTax CS]
  es: [UltraTax]
  broader: [tax-software]
  implies: [tax-software]
- slug: cch-axcess
  kind: tool
  en: [CCH Axcess]
  es: [CCH Axcess]
  broader: [tax-software]
  implies: [tax-software]
- slug: prosystem-fx
  kind: tool
  en: [ProSystem fx, CCH ProSystem fx]
  es: [ProSystem fx]
  broader: [tax-software]
  implies: [tax-software]
- slug: drake-tax
  kind: tool
  en: [Drake Tax, Drake Software]
  es: [Drake Tax]
  broader: [tax-software]
  implies: [tax-software]
- slug: avalara
  kind: tool
  en: [Avalara]
  es: [Avalara]
  broader: [tax-software]
  implies: [tax-software]
- slug: agency-management-systems
  kind: tool
  en: [Agency management systems]
  es: [Software para corredurías]
  broader: [insurance-software]
  implies: [insurance-software]
- slug: xactimate
  kind: tool
  en: [Xactimate]
  es: [Xactimate]
  broader: [insurance-software]
  implies: [insurance-software]
- slug: guidewire
  kind: tool
  en: [Guidewire]
  es: [Guidewire]
  broader: [insurance-software]
  implies: [insurance-software]
- slug: applied-epic
  kind: tool
  en: [Applied Epic]
  es: [Applied Epic]
  broader: [agency-management-systems]
  implies: [agency-management-systems]
- slug: ams360
  kind: tool
  en: [AMS360]
  es: [AMS360]
  broader: [agency-management-systems]
  implies: [agency-management-systems]

# ERP systems
- slug: erp
  kind: tool
  en: [ERP systems, ERP, ERP software, enterprise resource planning]
  es: [Sistemas ERP, ERP, software de gestión empresarial, programas de gestión, sistema de gestión empresarial]
  everyday: [sistema de gestión empresarial]
- slug: erp-implementation
  kind: practice
  en: [ERP implementation, implementing ERP systems, ERP rollout]
  es: [Implantación de ERP, implementación de ERP]
  broader: [erp]
  implies: [erp]
- slug: functional-consulting
  kind: practice
  en: [Functional consulting]
  es: [Consultoría funcional]
  related: [erp-implementation, systems-analysis]
- slug: sap
  kind: tool
  en: [SAP, SAP ERP]
  es: [SAP]
  broader: [erp]
  implies: [erp]
- slug: sap-s4hana
  kind: tool
  en: [SAP S/4HANA, S/4HANA, SAP S4]
  es: [SAP S/4HANA]
  broader: [sap]
  implies: [sap, erp]
  related: [sap-ecc]
- slug: sap-ecc
  kind: tool
  en: [SAP ECC, SAP R/3]
  es: [SAP ECC]
  broader: [sap]
  implies: [sap, erp]
- slug: sap-business-one
  kind: tool
  en: [SAP Business One, SAP B1]
  es: [SAP Business One]
  broader: [erp]
  implies: [erp]
  related: [sap]
- slug: sap-fi
  kind: tool
  en: [SAP FI, SAP Finance, SAP Financial Accounting]
  es: [SAP FI, SAP Finanzas, módulo financiero de SAP]
  broader: [sap]
  implies: [sap, erp]
  related: [sap-co]
- slug: sap-co
  kind: tool
  en: [SAP CO, SAP Controlling]
  es: [SAP CO]
  broader: [sap]
  implies: [sap, erp]
  related: [sap-fi]
- slug: sap-fico
  kind: tool
  en: [SAP FICO]
  es: [SAP FICO]
  broader: [sap]
  implies: [sap, sap-fi, sap-co, erp]
- slug: sap-mm
  kind: tool
  en: [SAP MM, SAP Materials Management]
  es: [SAP MM, SAP gestión de materiales]
  broader: [sap]
  implies: [sap, erp]
- slug: sap-sd
  kind: tool
  en: [SAP SD, SAP Sales and Distribution]
  es: [SAP SD, SAP ventas y distribución]
  broader: [sap]
  implies: [sap, erp]
- slug: sap-pp
  kind: tool
  en: [SAP PP, SAP Production Planning]
  es: [SAP PP]
  broader: [sap]
  implies: [sap, erp]
- slug: sap-pm
  kind: tool
  en: [SAP PM, SAP Plant Maintenance]
  es: [SAP PM, SAP mantenimiento]
  broader: [sap]
  implies: [sap, erp]
- slug: sap-qm
  kind: tool
  en: [SAP QM, SAP Quality Management]
  es: [SAP QM]
  broader: [sap]
  implies: [sap, erp]
- slug: sap-wm
  kind: tool
  en: [SAP WM, SAP Warehouse Management]
  es: [SAP WM]
  broader: [sap]
  implies: [sap, erp]
  related: [sap-ewm]
- slug: sap-ewm
  kind: tool
  en: [SAP EWM, SAP Extended Warehouse Management]
  es: [SAP EWM]
  broader: [sap]
  implies: [sap, erp]
- slug: sap-hcm
  kind: tool
  en: [SAP HCM, SAP HR]
  es: [SAP HCM, SAP RRHH]
  broader: [sap]
  implies: [sap, hris]
- slug: sap-idocs
  kind: technology
  en: [IDocs, IDoc]
  es: [IDocs]
  broader: [sap]
  implies: [sap]
- slug: sap-btp
  kind: tool
  en: [SAP BTP]
  es: [SAP BTP]
  broader: [sap]
  implies: [sap]
- slug: oracle-erp
  kind: tool
  en: [Oracle ERP, Oracle Financials]
  es: [Oracle ERP]
  broader: [erp]
  implies: [erp]
- slug: oracle-ebs
  kind: tool
  en: [Oracle E-Business Suite, Oracle EBS]
  es: [Oracle E-Business Suite]
  broader: [oracle-erp]
  implies: [oracle-erp, erp]
- slug: oracle-fusion
  kind: tool
  en: [Oracle Fusion Cloud, Oracle Fusion, Oracle Cloud ERP]
  es: [Oracle Fusion Cloud]
  broader: [oracle-erp]
  implies: [oracle-erp, erp]
- slug: netsuite
  kind: tool
  en: [NetSuite, Oracle NetSuite]
  es: [NetSuite]
  broader: [erp]
  implies: [erp]
- slug: jd-edwards
  kind: tool
  en: [JD Edwards, JDE, Oracle JD Edwards]
  es: [JD Edwards]
  broader: [erp]
  implies: [erp]
- slug: peoplesoft
  kind: tool
  en: [PeopleSoft, Oracle PeopleSoft]
  es: [PeopleSoft]
  broader: [erp]
  implies: [erp]
- slug: microsoft-dynamics
  kind: tool
  en: [Microsoft Dynamics, MS Dynamics, Dynamics 365, Microsoft Dynamics 365, D365]
  es: [Microsoft Dynamics]
  broader: [erp]
  implies: [erp]
- slug: business-central
  kind: tool
  en: [Dynamics 365 Business Central, Business Central, Navision, Dynamics NAV, Microsoft Dynamics NAV, NAV]
  es: [Dynamics 365 Business Central]
  everyday: [NAV]
  broader: [microsoft-dynamics]
  implies: [microsoft-dynamics, erp]
- slug: dynamics-ax
  kind: tool
  en: [Dynamics 365 Finance and Operations, Dynamics AX, Axapta, D365 F&O]
  es: [Dynamics 365 Finance and Operations]
  broader: [microsoft-dynamics]
  implies: [microsoft-dynamics, erp]
- slug: dynamics-gp
  kind: tool
  en: [Dynamics GP, Microsoft Dynamics GP]
  es: [Dynamics GP]
  broader: [microsoft-dynamics]
  implies: [microsoft-dynamics]
- slug: odoo
  kind: tool
  en: [Odoo, OpenERP]
  es: [Odoo]
  broader: [erp]
  implies: [erp]
- slug: epicor
  kind: tool
  en: [Epicor]
  es: [Epicor]
  broader: [erp]
  implies: [erp]
- slug: infor
  kind: tool
  en: [Infor]
  es: [Infor]
  broader: [erp]
  implies: [erp]
- slug: a3erp
  kind: tool
  en: [a3ERP]
  es: [a3ERP]
  broader: [erp]
  implies: [erp, a3-software]
- slug: softland
  kind: tool
  en: [Softland]
  es: [Softland]
  broader: [erp]
  implies: [erp]
- slug: deltek
  kind: tool
  en: [Deltek]
  es: [Deltek]
  broader: [erp]
  implies: [erp]
- slug: acumatica
  kind: tool
  en: [Acumatica]
  es: [Acumatica]
  broader: [erp]
  implies: [erp]
- slug: defontana
  kind: tool
  en: [Defontana]
  es: [Defontana]
  broader: [erp]
  implies: [erp]
- slug: viewpoint
  kind: tool
  en: [Trimble Viewpoint, Viewpoint Vista, Viewpoint Spectrum]
  es: [Trimble Viewpoint]
  broader: [erp]
  related: [construction-accounting]
  implies: [erp]
- slug: costpoint
  kind: tool
  en: [Deltek Costpoint, Costpoint]
  es: [Deltek Costpoint]
  broader: [deltek]
  implies: [deltek]

# Qualifications
- slug: accounting-qualification
  kind: licence
  en: [Professional accounting qualification, qualified accountant, accounting designation]
  es: [Titulación profesional contable, certificación contable]
  related: [accounting]
- slug: cpa
  kind: licence
  en: [Certified Public Accountant, CPA, CPA license, CPA certification]
  es: [Certificación CPA]
  everyday: [CPA]
  broader: [accounting-qualification]
  implies: [accounting-qualification, accounting]
- slug: acca
  kind: licence
  en: [ACCA, Chartered Certified Accountant]
  es: [ACCA]
  broader: [accounting-qualification]
  implies: [accounting-qualification, accounting]
- slug: chartered-accountant
  kind: licence
  en: [Chartered Accountant, ICAEW, ICAS, ACA qualification]
  es: [Titulación de Chartered Accountant]
  broader: [accounting-qualification]
  implies: [accounting-qualification, accounting]
- slug: cima
  kind: licence
  en: [CIMA, Chartered Management Accountant]
  es: [CIMA]
  everyday: [CIMA]
  broader: [accounting-qualification]
  implies: [accounting-qualification, accounting]
- slug: aat
  kind: licence
  en: [AAT, Association of Accounting Technicians]
  es: [AAT]
  broader: [accounting-qualification]
  implies: [accounting]
- slug: certified-management-accountant
  kind: licence
  en: [Certified Management Accountant]
  es: [Certificación de contador gerencial]
  broader: [accounting-qualification]
  implies: [accounting-qualification, accounting]
- slug: certified-internal-auditor
  kind: licence
  en: [Certified Internal Auditor, CIA certification]
  es: [Auditor interno certificado, certificación CIA]
  broader: [accounting-qualification]
  implies: [internal-audit]
- slug: roac
  kind: licence
  en: [ROAC registration]
  es: [ROAC, Registro Oficial de Auditores de Cuentas]
  broader: [accounting-qualification]
  implies: [financial-audit]
- slug: enrolled-agent
  kind: licence
  en: [Enrolled Agent, IRS Enrolled Agent]
  es: [Enrolled Agent]
  broader: [accounting-qualification]
  implies: [taxation]
- slug: ptin
  kind: licence
  en: [PTIN, Preparer Tax Identification Number]
  es: [PTIN]
  broader: [taxation]
- slug: financial-certification
  kind: licence
  en: [Financial services certification]
  es: [Certificación financiera]
  related: [finance]
- slug: cfa
  kind: licence
  en: [CFA, Chartered Financial Analyst, CFA charter]
  es: [CFA]
  broader: [financial-certification]
  implies: [financial-certification, financial-analysis]
- slug: cfp
  kind: licence
  en: [Certified Financial Planner, CFP]
  es: [Certified Financial Planner]
  broader: [financial-certification]
  implies: [financial-certification]
  related: [financial-advice]
- slug: efpa
  kind: licence
  en: [EFPA certification, EFPA]
  es: [Certificación EFPA]
  broader: [financial-certification]
  implies: [financial-certification]
  related: [financial-advice]
- slug: mifid-certification
  kind: licence
  en: [MiFID II certification]
  es: [Certificación MiFID II, acreditación MiFID, MiFID II, MiFID]
  broader: [financial-certification]
  implies: [financial-certification]
- slug: series-7
  kind: licence
  en: [FINRA Series 7, Series 7]
  es: [FINRA Series 7]
  broader: [financial-certification]
  implies: [financial-certification]
- slug: sie-exam
  kind: licence
  en: [Securities Industry Essentials, SIE exam]
  es: [Examen SIE]
  broader: [financial-certification]
- slug: series-63
  kind: licence
  en: [FINRA Series 63, Series 63]
  es: [FINRA Series 63]
  broader: [financial-certification]
  implies: [financial-certification]
- slug: series-66
  kind: licence
  en: [FINRA Series 66, Series 66]
  es: [FINRA Series 66]
  broader: [financial-certification]
  implies: [financial-certification]
- slug: nmls
  kind: licence
  en: [NMLS registration, NMLS, NMLS license, mortgage loan originator license, MLO license]
  es: [Registro NMLS]
  broader: [financial-certification]
  related: [mortgages]
- slug: insurance-licence
  kind: licence
  en: [Insurance licence, insurance license, insurance producer license]
  es: [Título de mediador de seguros, cédula de agente de seguros, matrícula de productor de seguros]
  broader: [financial-certification]
  related: [insurance-sales]
- slug: series-6
  kind: licence
  en: [Series 6]
  es: [Series 6]
  broader: [financial-certification]
- slug: series-24
  kind: licence
  en: [Series 24]
  es: [Series 24]
  broader: [financial-certification]
- slug: series-65
  kind: licence
  en: [Series 65]
  es: [Series 65]
  broader: [financial-certification]
- slug: lcci-certification
  kind: licence
  en: [Spanish mortgage credit certification]
  es: [Certificación LCCI, LCCI]
  broader: [financial-certification]
- slug: cpcu
  kind: licence
  en: [CPCU, Chartered Property Casualty Underwriter]
  es: [CPCU]
  broader: [financial-certification]
- slug: certified-insurance-counselor
  kind: licence
  en: [Certified Insurance Counselor]
  es: [Certified Insurance Counselor]
  broader: [financial-certification]
- slug: property-and-casualty-licence
  kind: licence
  en: [Property and casualty licence, property and casualty license, P&C license]
  es: [Licencia de seguros generales]
  broader: [insurance-licence]
  implies: [insurance-licence]
- slug: life-and-health-licence
  kind: licence
  en: [Life and health licence, life and health license, life and health insurance license]
  es: [Licencia de seguros de vida y salud]
  broader: [insurance-licence]
  implies: [insurance-licence]
- slug: life-insurance-licence
  kind: licence
  en: [Life insurance licence, life insurance license, life license]
  es: [Licencia de seguros de vida]
  broader: [insurance-licence]
  implies: [insurance-licence]
- slug: adjuster-licence
  kind: licence
  en: [Adjuster licence, adjuster license, claims adjuster license]
  es: [Título de perito de seguros]
  broader: [financial-certification]

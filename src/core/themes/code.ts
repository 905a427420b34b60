import type { Theme } from './theme.js'

export const code: Theme = {
  emoji: '⌨️',
  caption: 'Programmers & computing pioneers',
  blurb: 'Writing and changing code',
  roles: ['worker', 'general-purpose', 'coder', 'code'],
  worker: 'coder',
  first:
    'Lovelace Turing Hopper Khwarizmi Babbage Ritchie Vaughan Iwata Shannon Dijkstra AnWang Bartik Zuse LynnConway ' +
    'Wirth JoanClarke Boole Zadeh FranAllen Engelbart Naur Sammet Jacquard Motwani Easley Codd Postel KlaraDan ' +
    'Backus Perlis Granville Ikeda Tesler Hollerith',
  reserve:
    'JohnMcCarthy AlonzoChurch HaskellCurry Kleene Schickard TorresQuevedo FrancesSpence TommyFlowers Rejewski ' +
    'DavidWheeler KathleenBooth SparckJones Kateryna Brusentsov Levenshtein Rutishauser OleJohanDahl Wijngaarden ' +
    'BrinchHansen Ichbiah Colmerauer Recoque Bohm XiaPeisu Pnueli Lempel Huffman Hamming RayTomlinson Cray ' +
    'RobinMilner JerryLawson JoeArmstrong',
  names: {
    Lovelace: "Ada Lovelace, who published a program for Babbage's Analytical Engine",
    Babbage: 'Charles Babbage, English designer of the Difference and Analytical Engines',
    Turing: 'Alan Turing, English mathematician who defined the universal machine',
    Hopper: 'Grace Hopper, US Navy computer scientist who pioneered compilers',
    Dijkstra: 'Edsger Dijkstra, Dutch computer scientist known for a shortest-path algorithm',
    Ritchie: 'Dennis Ritchie, creator of the C language and co-creator of Unix',
    Backus: 'John Backus, who led the IBM team that created Fortran',
    Naur: 'Peter Naur, Danish computer scientist who edited the ALGOL 60 report',
    Wirth: 'Niklaus Wirth, Swiss designer of Pascal, Modula-2 and Oberon',
    JohnMcCarthy: 'American computer scientist who created Lisp',
    Zuse: 'Konrad Zuse, German engineer who built the programmable Z3 in 1941',
    VonNeumann: 'John von Neumann, mathematician who described the stored-program computer',
    KlaraDan: 'Klara Dan von Neumann, who coded Monte Carlo simulations for ENIAC',
    Shannon: 'Claude Shannon, American engineer who founded information theory',
    Boole: 'George Boole, English mathematician who turned logic into algebra',
    AlonzoChurch: 'American logician who devised the lambda calculus',
    HaskellCurry: 'American logician who developed combinatory logic',
    Kleene: 'Stephen Kleene, American logician who introduced regular expressions',
    Khwarizmi: 'Al-Khwarizmi, Baghdad scholar from whose name comes the word algorithm',
    Jacquard: 'Joseph Marie Jacquard, French weaver whose loom read punched cards',
    Hollerith: 'Herman Hollerith, whose punched-card machines tabulated the 1890 US census',
    Schickard: 'Wilhelm Schickard, German professor who designed a calculating clock in 1623',
    TorresQuevedo: 'Leonardo Torres Quevedo, Spanish engineer who built a chess automaton',
    Atanasoff: 'John Atanasoff, who built an electronic equation solver with Clifford Berry',
    Eckert: 'J. Presper Eckert, engineer who co-designed ENIAC and UNIVAC',
    Mauchly: 'John Mauchly, American physicist who co-designed ENIAC and UNIVAC',
    Bartik: 'Jean Bartik, one of the six original programmers of ENIAC',
    Holberton: 'Betty Holberton, ENIAC programmer who wrote an early sort-merge generator',
    KayMcNulty: 'Kathleen McNulty Antonelli, Irish-born programmer of ENIAC',
    Meltzer: 'Marlyn Meltzer, one of the six original programmers of ENIAC',
    Teitelbaum: 'Ruth Teitelbaum, ENIAC programmer who trained her successors at Aberdeen',
    FrancesSpence: 'American mathematician, one of the six original programmers of ENIAC',
    Goldstine: 'Adele Goldstine, who wrote the technical manual for ENIAC',
    Aiken: 'Howard Aiken, American physicist who conceived the Harvard Mark I',
    Stibitz: 'George Stibitz, Bell Labs researcher who built a binary adder from relays',
    TommyFlowers: 'English engineer who built the codebreaking computer Colossus',
    JoanClarke: 'English cryptanalyst who worked on naval Enigma at Bletchley Park',
    Rejewski: 'Marian Rejewski, Polish mathematician who worked out the wiring of Enigma',
    Wilkes: 'Maurice Wilkes, who led the building of EDSAC and devised microprogramming',
    DavidWheeler: 'Cambridge computer scientist who pioneered the subroutine on EDSAC',
    Kilburn: 'Tom Kilburn, who co-built the Manchester Baby and wrote its first program',
    Strachey: 'Christopher Strachey, British pioneer of programming language semantics',
    KathleenBooth: 'British computer scientist who devised an early assembly language',
    SparckJones: 'Karen Sparck Jones, who introduced inverse document frequency to search',
    Sammet: 'Jean Sammet, who developed FORMAC and helped design COBOL',
    FranAllen: 'Frances Allen, IBM computer scientist who pioneered optimising compilers',
    Vaughan: 'Dorothy Vaughan, NASA mathematician who taught her colleagues Fortran',
    Easley: 'Annie Easley, NASA programmer who worked on the Centaur rocket stage',
    Granville: 'Evelyn Boyd Granville, who wrote orbit programs for US space missions',
    MaryKeller: 'Mary Kenneth Keller, American nun who earned a computing doctorate in 1965',
    Berezin: 'Evelyn Berezin, who designed airline booking systems and a word processor',
    LynnConway: 'American computer scientist who co-wrote the textbook on VLSI chip design',
    Estrin: 'Thelma Estrin, American engineer who brought computers to medical research',
    Dayhoff: 'Margaret Dayhoff, who pioneered comparing protein sequences by computer',
    Kateryna: 'Kateryna Yushchenko, Ukrainian creator of the Address programming language',
    Lebedev: 'Sergei Lebedev, Soviet engineer who built the MESM and BESM computers',
    Glushkov: 'Victor Glushkov, Soviet cyberneticist who proposed a national computer network',
    Ershov: 'Andrey Ershov, Soviet compiler pioneer who called programming a second literacy',
    Brusentsov: 'Nikolay Brusentsov, Soviet engineer who built the ternary computer Setun',
    Levenshtein: 'Vladimir Levenshtein, Russian scientist for whom edit distance is named',
    Karpinski: 'Jacek Karpinski, Polish engineer who designed the K-202 minicomputer',
    Svoboda: 'Antonin Svoboda, Czech designer of the fault-tolerant computer SAPO',
    Zemanek: 'Heinz Zemanek, Austrian who built the transistor computer Mailufterl',
    Rutishauser: 'Heinz Rutishauser, Swiss pioneer of compilers and a designer of ALGOL',
    Nygaard: 'Kristen Nygaard, Norwegian co-creator of Simula and object orientation',
    OleJohanDahl: 'Norwegian computer scientist who co-created the Simula language',
    Wijngaarden: 'Adriaan van Wijngaarden, Dutch computer scientist who led work on ALGOL 68',
    BrinchHansen: 'Per Brinch Hansen, Danish-born pioneer of concurrent programming',
    Ichbiah: 'Jean Ichbiah, French computer scientist who led the design of Ada',
    Colmerauer: 'Alain Colmerauer, French computer scientist who co-created Prolog',
    Recoque: 'Alice Recoque, French engineer who led the design of the Mitra 15 computer',
    Bohm: 'Corrado Bohm, Italian co-author of the structured program theorem',
    Perotto: 'Pier Giorgio Perotto, who led the design of the Olivetti Programma 101',
    XiaPeisu: 'Chinese computer scientist who led the building of the Model 107 computer',
    WangXuan: 'Chinese computer scientist who developed laser typesetting for Chinese',
    AnWang: 'Shanghai-born pioneer of core memory who founded Wang Laboratories',
    Ikeda: "Toshio Ikeda, Japanese engineer who led the design of Fujitsu's computers",
    EiichiGoto: 'Japanese computer scientist who invented the parametron logic element',
    Iwata: 'Satoru Iwata, Japanese game programmer who became president of Nintendo',
    Narasimhan: "Rangaswamy Narasimhan, who led the design of India's TIFRAC computer",
    Motwani: 'Rajeev Motwani, Indian-born Stanford scholar of randomised algorithms',
    Zadeh: 'Lotfi Zadeh, Baku-born computer scientist who founded fuzzy logic',
    Sadosky: 'Manuel Sadosky, who brought the computer Clementina to Buenos Aires',
    Pearcey: 'Trevor Pearcey, who led the design of the Australian computer CSIRAC',
    Pnueli: 'Amir Pnueli, Israeli scientist who brought temporal logic to programs',
    Lempel: 'Abraham Lempel, Israeli co-inventor of the LZ compression algorithms',
    Huffman: 'David Huffman, who devised optimal prefix codes as a graduate student',
    Hamming: 'Richard Hamming, Bell Labs mathematician who devised error-correcting codes',
    Codd: 'Edgar Codd, English computer scientist who devised the relational model',
    Engelbart: 'Douglas Engelbart, who demonstrated the mouse and hypertext in 1968',
    Licklider: 'J. C. R. Licklider, who foresaw interactive, networked computing',
    Postel: "Jon Postel, long-time editor of the internet's RFC series",
    Baran: 'Paul Baran, Polish-born engineer and pioneer of packet switching',
    RayTomlinson: 'American programmer who put the at sign in email addresses',
    Corbato: 'Fernando Corbato, who led the time-sharing systems CTSS and Multics',
    Cray: 'Seymour Cray, American engineer who designed supercomputers',
    Amdahl: 'Gene Amdahl, mainframe architect known for a law on parallel speed-up',
    FredBrooks: 'IBM System/360 manager who wrote The Mythical Man-Month',
    Perlis: 'Alan Perlis, ALGOL pioneer who wrote Epigrams on Programming',
    KenIverson: 'Canadian computer scientist who created the array language APL',
    Kemeny: 'John Kemeny, Hungarian-born mathematician who co-created BASIC',
    RobinMilner: 'British computer scientist who created ML and its type inference',
    Landin: 'Peter Landin, British computer scientist who coined the term syntactic sugar',
    Papert: 'Seymour Papert, South African-born co-creator of the Logo language',
    Kildall: 'Gary Kildall, American programmer who wrote the CP/M operating system',
    Tesler: 'Larry Tesler, Xerox PARC programmer who developed cut, copy and paste',
    JerryLawson: 'American engineer who led work on the cartridge-based Channel F console',
    JoeArmstrong: 'British programmer who co-created the Erlang language',
    Moolenaar: 'Bram Moolenaar, Dutch programmer who created the Vim editor',
  },
  words: {
    english: {
      verbs: `
        address_comment address_feedback address_finding address_pr address_review apply_feedback apply_fix apply_review
        execute_phase execute_plan execute_step execute_task feat fix_pr_comment fix_review impl implement
        implementation implementer reimplement resolve_comment resolve_pr resolve_review`,
      looseVerbs: `
        adapt add address adjust allow apply build build_out change complete connect continue convert create define
        delete develop disable edit enable enhance expand expose extend finish generate handle hook_up improve insert
        integrate introduce make modify move parse patch persist port prepare prototype rebuild register remove rename
        replace rework rewrite scaffold support switch sync tweak update use wire wire_up wrap write`,
      sharedVerbs: `
        fix`,
      signals: `
        business_logic crud review_comment review_feedback review_finding`,
      topics: `
        adapter algorithm api backend class cli client command component controller crate dto endpoint engine enum
        feature flag from_plan function handler helper hook i18n integration interface js jsx logic method middleware
        model module package page parser per_plan plugin provider py queue resolver retry route rs script sdk server
        service store struct stub ts tsx type validation webhook websocket worker wrapper`,
      roles: `
        code_author code_generator code_writer feature_builder feature_developer implementation_agent implementer
        implementor patch_writer programmer`,
      fields: `
        android angular backend bash blockchain c# c++ c_sharp clojure coding cpp csharp dart deno django dotnet drupal
        electron elixir embedded erlang express fastapi fintech firmware flask flutter full_stack fullstack game go
        godot golang graphql grpc haskell impl ios iot java javascript js julia kotlin laravel lua mcp minecraft mobile
        nestjs net nextjs nodejs nuxt ocaml perl php powershell python rails react ruby rust salesforce scala shell
        shopify solidity spring springboot svelte swe swift symfony tauri ts typescript unity unreal vue web3 wordpress
        zig`,
      titles: `
        api artisan builder coder craftsman creator dev developer engineer engineering executor generator integrator
        maker pro smith worker`,
    },
    foreign: {
      verbs: `
        programar codificar coder programmier*
        запрограмм*
        编码 コーディング 코딩`,
      looseVerbs: `
        implementar implementa implemente implementer implementez implementier* desarroll* desenvolv* developper
        developpe developpez entwickl* entwickel* integrar integra integre integrer integrier* umsetzen einbauen
        permitir permet* conectar brancher erweiter* anbind* ermoglich* soportar suportar unterstutz* anadir anade
        agregar agrega crear crea escribir escribe modificar modifica cambiar cambia actualizar actualiza adicionar
        adicione adiciona criar crie cria escrever escreva alterar altere atualizar atualize ajout* creer cree creez
        ecrire ecris ecrivez modifier modifie hinzufug* fuge erstell* schreib* ander* aktualisier* incluir hacer fazer
        faire rendre deixar mettre ajustar anpass* erganz* mach* bauen mejorar melhorar amelior* verbesser*
        реализ* разработ* имплемент* внедр* интегрир* подключ* прикрут* поддерж* добав* созда* напиш* написа* измен*
        сдела* обнов* улучш*
        实现 實現 實作 开发 開發 集成 接入 对接 実装 開発 組み込 구현 개발 연동 支持 対応 ようにする 連携 붙이 지원 添加
        新增 增加 创建 建立 编写 修改 更新 写 寫 追加 作成 変更 書く 書いて 作る 作って 추가 작성 생성 수정 변경 만들
        加上 加个 补充 完善 调整 改成 넣기 넣어 개선 調整`,
      sharedVerbs: `
        撰写 改善`,
      topics: `
        funcion funciones funcionalidad* funcao funcoes fonction fonctions fonctionnalite* funktion funktionen clase
        classe klasse metodo methode exportar exportac* importar notificac*
        функци* метод класс* эндпоинт* обработчик* фич* экспорт* импорт* уведомлен*
        功能 函数 接口 端点 逻辑 機能 関数 エンドポイント メソッド 기능 함수 엔드포인트 메서드 로직 导出 导入 分页 取り込み
        알림`,
    },
  },
}

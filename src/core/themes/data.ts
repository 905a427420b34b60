import type { Theme } from './theme.js'

export const data: Theme = {
  emoji: '📊',
  caption: 'Mathematicians & statisticians',
  blurb: 'Queries, statistics and machine learning',
  roles: ['data-scientist', 'data-engineer', 'machine-learning-engineer'],
  worker: 'analyst',
  first:
    'Euler Noether Ramanujan Gauss Khayyam Mirzakhani Euclid Germain Fermat Aryabhata Venn Hilbert Banneker ' +
    'Archimedes Laplace Cantor Agnesi Tukey Erdos Shakuntala Godel LiuHui Riemann Napier Bhaskara Mandelbrot Polya ' +
    'Cartwright Seki Bernoulli',
  reserve:
    'Fourier Poisson Bayes Nightingale GertrudeCox JuliaRobinson Markov Kovalevskaya Ladyzhenskaya Fibonacci ' +
    'Brahmagupta Mahalanobis ZuChongzhi',
  names: {
    Ramanujan: 'Srinivasa Ramanujan, self-taught Indian master of series and number theory',
    Euclid: 'Greek mathematician of Alexandria who wrote the Elements',
    Archimedes: 'Greek mathematician of Syracuse who bounded pi with polygons',
    Diophantus: 'Mathematician of Alexandria whose Arithmetica is a classic of early algebra',
    Euler: 'Leonhard Euler, Swiss mathematician who solved the Konigsberg bridge problem',
    Gauss: 'Carl Friedrich Gauss, German mathematician who found the orbit of Ceres',
    Riemann: 'Bernhard Riemann, German mathematician of curved spaces and the primes',
    Hilbert: 'David Hilbert, German mathematician who posed 23 problems in 1900',
    Cantor: 'Georg Cantor, founder of set theory, who showed infinities differ in size',
    Noether: 'Emmy Noether, German algebraist who linked symmetry to conservation laws',
    Godel: 'Kurt Godel, Austrian logician who proved the incompleteness theorems',
    Fermat: 'Pierre de Fermat, French mathematician whose last theorem outgrew a margin',
    Laplace: 'Pierre-Simon Laplace, French mathematician who systematised probability',
    Fourier: 'Joseph Fourier, French mathematician who broke functions into sine waves',
    Lagrange: 'Joseph-Louis Lagrange, Turin-born mathematician who reformulated mechanics',
    Cauchy: 'Augustin-Louis Cauchy, French mathematician who made analysis rigorous',
    Galois: 'Evariste Galois, French mathematician who tied equations to groups',
    Germain: 'Sophie Germain, French mathematician of number theory and elasticity',
    Poincare: 'Henri Poincare, French mathematician who founded algebraic topology',
    Poisson: 'Simeon Denis Poisson, whose distribution counts rare events',
    DeMoivre: 'Abraham de Moivre, French-born author of The Doctrine of Chances',
    Bernoulli: 'Jacob Bernoulli, Swiss mathematician who proved a law of large numbers',
    Bayes: 'Thomas Bayes, English minister whose theorem updates belief with evidence',
    Nightingale: 'Florence Nightingale, English nurse who argued for reform with statistics',
    Gosset: 'William Gosset, Guinness brewer who published the t-test as Student',
    Graunt: 'John Graunt, London haberdasher who analysed the bills of mortality',
    Playfair: 'William Playfair, Scottish pioneer of the bar chart and the pie chart',
    Minard: "Charles Minard, French engineer who charted Napoleon's losses in Russia",
    Venn: 'John Venn, English logician known for diagrams of overlapping sets',
    Napier: 'John Napier, Scottish mathematician who invented logarithms',
    Cartwright: 'Mary Cartwright, English mathematician whose work foreshadowed chaos theory',
    Tukey: 'John Tukey, American statistician who championed exploratory data analysis',
    GertrudeCox: 'American statistician who co-wrote the textbook Experimental Designs',
    Blackwell: 'David Blackwell, American statistician of the Rao-Blackwell theorem',
    Wald: 'Abraham Wald, statistician who reasoned about the planes that did not return',
    Neyman: 'Jerzy Neyman, Polish statistician who introduced confidence intervals',
    Deming: 'W. Edwards Deming, American statistician who taught quality control in Japan',
    Breiman: 'Leo Breiman, American statistician who developed random forests',
    Dantzig: 'George Dantzig, American mathematician who devised the simplex method',
    JuliaRobinson: "American mathematician whose work helped settle Hilbert's tenth problem",
    Banneker: 'Benjamin Banneker, self-taught American mathematician and almanac maker',
    Kolmogorov: 'Andrey Kolmogorov, Russian mathematician who gave probability its axioms',
    Markov: 'Andrey Markov, Russian mathematician who studied chains of random events',
    Chebyshev: 'Pafnuty Chebyshev, Russian mathematician known for a probability inequality',
    Kovalevskaya: 'Sofya Kovalevskaya, Russian mathematician who analysed the spinning top',
    Ladyzhenskaya: 'Olga Ladyzhenskaya, Russian mathematician of the equations of fluid flow',
    Banach: 'Stefan Banach, Polish mathematician and a founder of functional analysis',
    Ulam: 'Stanislaw Ulam, Polish-born co-inventor of the Monte Carlo method',
    Erdos: 'Paul Erdos, roving Hungarian mathematician with hundreds of co-authors',
    Polya: 'George Polya, Hungarian mathematician who wrote How to Solve It',
    Mandelbrot: 'Benoit Mandelbrot, Warsaw-born mathematician who coined the word fractal',
    Abel: 'Niels Henrik Abel, Norwegian who proved the general quintic unsolvable by radicals',
    Fibonacci: 'Leonardo of Pisa, who spread Hindu-Arabic numerals in Europe',
    Agnesi: 'Maria Gaetana Agnesi, Italian author of an early calculus textbook',
    Aryabhata: 'Indian mathematician and astronomer who tabulated sines and approximated pi',
    Brahmagupta: 'Indian mathematician who gave rules for calculating with zero',
    Bhaskara: 'Bhaskara II, Indian mathematician who wrote the Lilavati',
    Madhava: 'Mathematician of Kerala who found infinite series for pi and the sine',
    Mahalanobis: 'P. C. Mahalanobis, founder of the Indian Statistical Institute',
    Shakuntala: 'Shakuntala Devi, Indian writer famed for feats of mental calculation',
    Khayyam: 'Omar Khayyam, Persian mathematician who solved cubics with conic sections',
    Kashi: 'Jamshid al-Kashi, Persian mathematician who computed pi to sixteen places',
    Mirzakhani: 'Maryam Mirzakhani, Iranian geometer who won the Fields Medal in 2014',
    LiuHui: 'Chinese mathematician who wrote a commentary on the Nine Chapters',
    ZuChongzhi: 'Chinese mathematician who approximated pi as 355/113',
    Chern: 'Shiing-Shen Chern, Chinese-born master of differential geometry',
    Seki: 'Seki Takakazu, Edo-period Japanese mathematician who studied determinants',
    Akaike: 'Hirotugu Akaike, Japanese statistician known for a model selection criterion',
    KiyosiIto: 'Japanese mathematician who founded stochastic calculus',
    Ahmes: 'Egyptian scribe who copied out the Rhind Mathematical Papyrus',
  },
  words: {
    english: {
      verbs: `
        analyze_data backtest clean_data correlate crunch fine_tune finetune forecast optimize_query plot predict
        retrain train visualize what_fraction what_percentage`,
      looseVerbs: `
        aggregate backfill calculate categorize chart classify cluster compute ingest label measure query segment
        tabulate`,
      sharedVerbs: `
        analysis analyze check clean compare design estimate evaluate evaluation examine how investigate optimize tune
        what which`,
      signals: `
        ab_test ablation bigquery churn classifier cohort conversion_rate correlation data_analysis data_pipeline
        data_quality database_schema dataframe dataset dbt deep_learning etl funnel histogram hyperparameter jupyter kpi
        machine_learning median ml neural nlp outlier pandas parquet pytorch retention revenue sales sklearn slow_query
        snowflake spreadsheet sql statistic statistical tensorflow time_series training_data`,
      topics: `
        analytics average chart csv data database db distribution embedding experiment metric mysql notebook postgres
        postgresql query schema sqlite stats training`,
      roles: `
        actuary ai_engineer data_analyst data_architect data_engineer data_scientist database_admin
        database_administrator database_architect database_designer database_optimizer dba econometrician
        feature_engineer llm_architect mathematician ml_engineer model_evaluator prompt_engineer quant query_optimizer
        schema_designer statistician`,
      fields: `
        ai bi dashboard data database db finance financial llm mlops mongodb mysql notebook postgres postgresql
        quantitative supabase vision`,
      titles: `
        analyst modeler scientist trainer wrangler`,
    },
    foreign: {
      verbs: `
        entrenar entrena treinar treine entrain* trainier* predecir prever predire vorhersag* prognostizier* graficar
        visualizar visualiser visualisier* auswert* cuantos cuantas quantos quantas combien wie_viele segmentar
        обучи* спрогноз* визуализ* сколько
        训练 訓練 预测 统计 可视化 集計 予測 可視化 学習させ 집계 예측 시각화 학습 훈련 有多少 算出 数据分析 データ分析`,
      looseVerbs: `
        calcular calcula calcule calculer berechn* cruzar agrupar
        посчита* рассчита* подсчита*
        计算 計算 清洗 계산 뽑`,
      sharedVerbs: `
        analizar analiza analisar analise analyser analysier*
        проанализ*
        分析 분석`,
      signals: `
        datos dados donnees daten datensatz* datenanalyse verkaufsdaten estadistic* estatistic* statistiq* statistik*
        aprendizaje_automatico aprendizado_de_maquina apprentissage maschinell* correlac* korrelation* datenmodell*
        datenpipeline* kundendaten nutzerdaten por_mes par_mois pro_monat por_pais par_trimestre ausreisser* messwert*
        encuesta* faturamento facturacion
        данные данных датасет* статистик* аналитик* машинн* нейросет* корреляц* выборк* воронк* когорт* аномали*
        机器学习 報表 报表 留存 转化率 回归分析 統計 機械学習 相関 데이터 통계 머신러닝 상관관계 日活 月活 走势 复购 显著
        同比 环比 解約率 月別 有意 アンケート 월별 일별 유의 가입자 流失 傾向 購買 销量 数据集 データセット`,
      topics: `
        consulta* requete* abfrage* datenbank* tabla* tabela* tabelle* modelo modele modell ventas vendas ventes umsatz*
        metrica* kennzahl* grafico* tasa taxa taux transaccion* transac* promedio* moyenne* durchschnitt* cohorte*
        retencion retencao ingresos receita* prevision* previs* experiment* porcent* pourcent* prozent* informe bericht*
        mensal mensual abandono
        запрос* таблиц* модел* метрик* продаж* график* выручк* конверси* средн* отток* эксперимент* процент* отчет*
        查询 模型 指标 图表 销售 クエリ テーブル モデル 売上 指標 グラフ 쿼리 테이블 모델 매출 지표 이탈 전환율 平均 分布
        趋势 占比 转化 特征 推移 離脱 평균 분포 추이 率 实验 画出 実験 件数 실험 비율 설문 履歴 세그먼트 고객 顧客 数据
        數據 データ`,
    },
  },
}

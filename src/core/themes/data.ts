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
        aggregate analyze_data analyze_dataset backtest benchmark_model clean_data correlate crunch design_database
        design_schema design_table evaluate_model explore_data explore_dataset fine_tune finetune forecast group_customer
        group_user how_many how_often impute optimize_query optimize_sql plot predict profile_data profile_dataset query
        resample retrain run_number segment_customer segment_user slice_and_dice speed_up_query tabulate test_significance
        train tune_query visualize what_average what_fraction what_is_average what_is_median what_is_typical
        what_percentage what_predict what_proportion what_share what_typical where_do_customer where_do_user
        which_campaign which_channel which_customer which_product which_region which_segment which_user`,
      firmVerbs: `
        classify cluster figure_out_what_drive find_what_drive how_long_do how_long_does_user how_much segment what_drive
        who_are`,
      looseVerbs: `
        analyze assess backfill bucket calculate categorize chart check_if check_that check_whether clean clean_up cleanup
        compute count declutter dedupe deduplicate derive detect engineer_feature estimate estimate_effect evaluate
        examine explore figure_out_which find_out_if find_out_what find_out_whether get_count graph group ingest label
        measure model normalize optimize pivot profile project_revenue pull_number quantify rank rank_by reconcile
        report_average reshape roll_up score scrape see_if see_whether simulate sum summarize tally test_whether tidy
        tidy_up tune which_country work_out_which wrangle`,
      plainVerbs: `
        automate break_down compare contrast deep_dive design determine dig_into dive_into extract figure_out find
        find_out fit hunt_for identify implement investigate join load look_at look_for look_into migrate pull sample
        search_for set_up setup spot track transform what_are what_does what_is work_out`,
      signals: `
        ab_test ablation active_user airflow analytics anomaly anomaly_detection anova arima arpu arr attribution auc
        b_test b_testing bar_chart bayesian best_customer bigquery bootstrap_interval bounce_rate busiest by_age by_chance
        by_channel by_city by_country by_device by_hour by_month by_quarter by_region by_segment by_weekday cac calculus
        causal chi_square churn classification classifier click_log click_through_rate clickhouse clustering cohort
        combinatorics confidence_interval confusion_matrix conversion_rate correlate correlation covariance
        cross_validation csv_file ctr dag dagster daily_active data_analysis data_cleaning data_cleanup data_drift
        data_export data_frame data_ingestion data_lake data_migration data_model data_pipeline data_profiling
        data_quality data_science data_set data_source data_table data_validation data_viz data_warehouse database_schema
        databricks dataframe dataset dau day_of_week dbt deep_learning duckdb eda effect_size eigenvalue elasticity elt
        embedding error_bar etl eval_set event_data explain_analyze exploratory_analysis f1 feature_engineering
        feature_importance fine_tuning fit_model flink fraud_detection fraudulent funnel gmv gradient_boosting
        ground_truth heatmap histogram holdout hour_of_day huggingface hyperparameter integral jupyter just_noise k_means
        keras kmeans kpi lakehouse least_often lifetime_value lightgbm likelihood line_chart linear_algebra
        linear_regression logistic_regression looker ltv machine_learning mae markov materialized_view matplotlib mau
        measurements median metabase missing_value mixpanel ml mlflow model_accuracy model_to_classify model_to_detect
        model_to_predict monte_carlo month_over_month most_often mrr neural neural_network nlp nps numerical numpy odds
        open_rate or_chance order_value outlier over_time overfitting p_value pandas parquet pca per_country per_customer
        per_day per_hour per_month per_week percentile pie_chart pivot_table polars posthog power_bi power_user
        precision_and_recall precision_recall predictor propensity prophet pyspark pytorch quantile query_plan
        random_forest rate_by rate_per recommendation_model recommender redshift regression_analysis regression_model
        regression_of reporting_query retention revenue rmse roc run_regression sales_data sample_size scatter scikit
        scipy seaborn seasonal seasonality sensitivity_analysis sensor_data sensor_reading sentiment shap significance
        significant sklearn slow_query snowflake spark split_test spreadsheet sql standard_deviation star_schema statistic
        statistical statistically stddev stochastic summary_statistic survey_response survival_analysis t_test tableau
        tensorflow test_set time_series top_customer top_seller top_selling train_model training_data training_loop
        training_run training_set transaction_data trend_analysis trend_in uptick usage_data usage_growth validation_set
        variance vector_search wandb week_over_week window_function xgboost year_over_year`,
      topics: `
        accuracy affect age_group aggregate aggregation annual average basket benchmark_result bias breakdown by_category
        by_country by_day by_month by_platform by_product by_region by_week by_year campaign cancellation channel chart
        checkpoint clickstream coefficient column conversion count_of csv cte curve customers_by data database db
        decrease_in demand demographic detector dimension dip distribution drop_in earnings engagement epoch equation
        estimate_of estimator excel expenses experiment experiment_result fact_table figures forecast foreign_key
        frequency growth hourly impact_of imputation increase_in index_on index_to inference ingestion insights labeled
        labelled last_month last_quarter last_year learning_rate lift likely llm lora loss_curve loss_function math
        mathematical matrix metric model_weight mongodb monthly most_active most_common most_popular mysql noise
        normalization notebook number_of numbers on_average orders_by partition partitioning past_month past_year pay_off
        peak per_region per_user percentage plot postgres postgresql precision predict prediction primary_key probability
        products_by profit proportion purchase quarterly query rag ranking ranking_model rate_of ratio raw_data readings
        recall records relates results_by row sales sampling schema segment segments sellers sensor share_of signups
        simulation spend spending sqlite stats stored_procedure subscriber sum_of survey_result telemetry telemetry_data
        tensor theorem threshold top_10 top_ten totals training training_job transactions transformer tsv typical uplift
        users_by visualization volume weekly yearly`,
      hints: `
        customer daily dashboard effect_of eval index join kafka loss mean migration model money month most quarter rate
        record report signup stream table total trend variant vector warehouse week`,
      remarks: `
        affect decrease increase`,
      roles: `
        actuary ai_engineer data_analyst data_architect data_engineer data_scientist database_admin database_administrator
        database_architect database_designer database_optimizer dba econometrician feature_engineer llm_architect
        mathematician ml_engineer model_evaluator prompt_engineer quant query_optimizer schema_designer statistician`,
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
        训练 訓練 预测 统计 可视化 集計 予測 可視化 学習させ 집계 예측 시각화 학습 훈련 有多少 算出`,
      looseVerbs: `
        calcular calcula calcule calculer berechn* cruzar agrupar analizar analiza analisar analise analyser analysier*
        посчита* рассчита* подсчита* проанализ*
        计算 計算 清洗 계산 뽑 分析 분석`,
      signals: `
        datos dados donnees daten datensatz* datenanalyse verkaufsdaten estadistic* estatistic* statistiq* statistik*
        aprendizaje_automatico aprendizado_de_maquina apprentissage maschinell* correlac* korrelation* datenmodell*
        datenpipeline* kundendaten nutzerdaten por_mes par_mois pro_monat por_pais par_trimestre ausreisser* messwert*
        encuesta* faturamento facturacion
        данные данных датасет* статистик* аналитик* машинн* нейросет* корреляц* выборк* воронк* когорт* аномали*
        数据 數據 机器学习 報表 报表 留存 转化率 回归分析 データ 統計 機械学習 相関 데이터 통계 머신러닝 상관관계 日活
        月活 走势 复购 显著 同比 环比 解約率 月別 有意 アンケート 월별 일별 유의 가입자 流失 傾向 購買 销量`,
      topics: `
        consulta* requete* abfrage* datenbank* tabla* tabela* tabelle* modelo modele modell ventas vendas ventes umsatz*
        metrica* kennzahl* grafico* tasa taxa taux transaccion* transac* promedio* moyenne* durchschnitt* cohorte*
        retencion retencao ingresos receita* prevision* previs* experiment* porcent* pourcent* prozent* informe bericht*
        mensal mensual abandono
        запрос* таблиц* модел* метрик* продаж* график* выручк* конверси* средн* отток* эксперимент* процент* отчет*
        查询 模型 指标 图表 销售 クエリ テーブル モデル 売上 指標 グラフ 쿼리 테이블 모델 매출 지표 이탈 전환율 平均 分布
        趋势 占比 转化 特征 推移 離脱 평균 분포 추이 率 实验 画出 実験 件数 실험 비율 설문 履歴 세그먼트 고객 顧客`,
      hints: `
        clientes kunden
        клиент*`,
    },
  },
}

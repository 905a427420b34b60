import type { Vocabulary } from './vocabulary.js'

export const data: Vocabulary = {
  english: {
    verbs: `
      aggregate analyze_data analyze_dataset backtest clean_data correlate crunch design_database design_schema
      explore_data explore_dataset fine_tune finetune forecast how_many how_much how_often impute plot predict
      profile_data profile_dataset query regress resample retrain run_number slice_and_dice tabulate train visualize
      what_fraction what_percentage what_proportion what_share`,
    looseVerbs: `
      backfill calculate chart classify cluster compute dedupe deduplicate estimate_effect graph ingest label normalize
      pivot quantify scrape segment tally`,
    plainVerbs: `
      analyze break_down count estimate evaluate fit join load measure model sample transform`,
    signals: `
      ab_test active_user airflow analytics anomaly_detection auc b_test bayesian bigquery churn classification
      classifier clickhouse clustering cohort confidence_interval confusion_matrix conversion_rate correlation
      cross_validation dagster data_analysis data_cleaning data_frame data_lake data_model data_pipeline data_quality
      data_science data_set database_schema databricks dataframe dataset dau dbt deep_learning duckdb eda elt embedding
      etl f1 feature_engineering funnel gradient_boosting heatmap histogram hyperparameter jupyter keras kpi lakehouse
      lifetime_value lightgbm linear_regression logistic_regression looker ltv machine_learning materialized_view
      matplotlib mau metabase ml monte_carlo neural neural_network nlp numpy outlier overfitting p_value pandas parquet
      polars power_bi precision_and_recall pyspark pytorch random_forest recommendation_model recommender redshift
      regression_analysis regression_model retention roc scatter scikit scipy seaborn seasonality sentiment
      significance sklearn snowflake spark sql standard_deviation star_schema statistic statistical statistically
      tableau tensorflow time_series training_data training_loop training_run training_set variance warehouse
      window_function xgboost`,
    topics: `
      aggregate aggregation average breakdown by_country by_month by_region chart clickstream column csv data database
      db demand distribution equation excel experiment forecast inference ingestion llm lora math mathematical matrix
      mean median metric mongodb monthly mysql notebook numbers per_day per_month per_region per_user per_week
      percentage percentile plot postgres postgresql prediction probability quarterly query rag ratio revenue row sales
      sampling schema spreadsheet sqlite survey_response table tensor theorem training tsv uplift vector visualization
      weekly`,
    hints: `
      accuracy customer daily dashboard eval feature growth index join kafka loss migration model month quarter rate
      record report score signup stream total trend week`,
    roles: `
      ai_engineer data_analyst data_architect data_engineer data_scientist database_admin database_administrator
      database_architect database_optimizer dba llm_architect mathematician ml_engineer prompt_engineer quant
      statistician`,
    fields: `
      ai bi data database db finance financial llm mlops mongodb mysql postgres postgresql quantitative supabase vision`,
    titles: `
      analyst modeler scientist`,
  },
  foreign: {
    verbs: `
      entrenar entrena treinar treine entrain* trainier* predecir prever predire vorhersag* prognostizier* graficar
      visualizar visualiser visualisier* auswert*
      обучи* спрогноз* визуализ*
      训练 訓練 预测 统计 可视化 集計 予測 可視化 学習させ 집계 예측 시각화 학습 훈련`,
    looseVerbs: `
      calcular calcula calcule calculer berechn*
      посчита* рассчита* подсчита*
      计算 計算 清洗 계산`,
    plainVerbs: `
      analizar analiza analisar analise analyser analysier*
      проанализ*
      分析 분석`,
    signals: `
      datos dados donnees daten datensatz* datenanalyse verkaufsdaten estadistic* estatistic* statistiq* statistik*
      aprendizaje_automatico aprendizado_de_maquina apprentissage maschinell* correlac* korrelation*
      данные данных датасет* статистик* аналитик* машинн* нейросет* корреляц* выборк*
      数据 數據 机器学习 報表 报表 留存 转化率 回归分析 データ 統計 機械学習 相関 데이터 통계 머신러닝 상관관계`,
    topics: `
      consulta* requete* abfrage* datenbank* tabla* tabela* tabelle* modelo modele modell ventas vendas ventes umsatz*
      metrica* kennzahl* grafico*
      запрос* таблиц* модел* метрик* продаж* график* выручк*
      查询 模型 指标 图表 销售 クエリ テーブル モデル 売上 指標 グラフ 쿼리 테이블 모델 매출 지표`,
  },
}

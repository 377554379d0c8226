@"%~dp0..\runtime\bin\java.exe" -jar "%~dp0..\app\playchart.jar" %*
